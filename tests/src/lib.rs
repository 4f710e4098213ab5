//! Whole-game scenarios on real sockets and real windows.
