//! The type of what is safe to print.

use std::ops::Deref;

/// A value whose every text has been through a [`Redactor`](super::Redactor). It can be read but
/// not changed, and nothing outside this module can make one.
#[derive(Clone, Debug)]
pub(crate) struct Safe<T>(pub(super) T);

impl<T> Deref for Safe<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Data that may hold the cluster's words.
pub(crate) trait Texts {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut String));
}

impl Texts for String {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        visit(self);
    }
}

impl<T: Texts> Texts for Option<T> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        self.iter_mut().for_each(|item| item.each_text(visit));
    }
}

impl<T: Texts> Texts for Vec<T> {
    fn each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
        self.iter_mut().for_each(|item| item.each_text(visit));
    }
}

/// Implements [`Texts`] for a struct. Every field must be named on one side of `except`, so a new
/// field does not compile until someone has decided whether it can hold the cluster's words.
macro_rules! texts_of {
    ($type:ident { $($field:ident),* $(,)? } $(except { $($other:ident),* $(,)? })?) => {
        impl $crate::text::Texts for $type {
            fn each_text(&mut self, visit: &mut dyn FnMut(&mut String)) {
                let $type { $($field,)* $($($other: _,)*)? } = self;
                $($crate::text::Texts::each_text($field, visit);)*
            }
        }
    };
}
pub(crate) use texts_of;
