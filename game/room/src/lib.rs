//! A Hairpin room from lobby to results, as host or guest.
