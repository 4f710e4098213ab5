//! Turns an argument of [`t!`](crate::t) into a Fluent value.
//!
//! The macro calls `(&Argument(&value)).fluent_value()`. Method lookup finds [`AsNumber`] first if the value is a
//! whole number, and otherwise takes one more reference and finds [`AsText`].

use std::fmt::Display;

use fluent_bundle::FluentValue;

pub struct Argument<'a, T: ?Sized>(pub &'a T);

pub trait WholeNumber {
    fn widened(&self) -> i128;
}

macro_rules! whole_numbers {
    ($($number:ty)*) => {$(
        impl WholeNumber for $number {
            fn widened(&self) -> i128 {
                *self as i128
            }
        }
    )*};
}

whole_numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

impl WholeNumber for u128 {
    fn widened(&self) -> i128 {
        i128::try_from(*self).unwrap_or(i128::MAX)
    }
}

impl<T: WholeNumber> WholeNumber for &T {
    fn widened(&self) -> i128 {
        (**self).widened()
    }
}

pub trait AsNumber {
    fn fluent_value(&self) -> FluentValue<'static>;
}

impl<T: WholeNumber + Display> AsNumber for Argument<'_, T> {
    /// Fluent's numbers are `f64`. One too large for that goes as text, which keeps its digits.
    fn fluent_value(&self) -> FluentValue<'static> {
        let number = self.0.widened();
        if number.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS {
            number.into()
        } else {
            self.0.to_string().into()
        }
    }
}

pub trait AsText {
    fn fluent_value(&self) -> FluentValue<'static>;
}

impl<T: Display + ?Sized> AsText for &Argument<'_, T> {
    fn fluent_value(&self) -> FluentValue<'static> {
        self.0.to_string().into()
    }
}
