//! Thirty-two bytes at a time: one vector on AVX2, and a pair of them elsewhere.

use super::{Bytes, Kernel, Lanes};

/// A vector of two parts.
pub(crate) trait Wide: Bytes {
    type Part: Lanes;

    fn read(bytes: &[u8; 32]) -> Self;
    fn write(self) -> [u8; 32];
    fn parts(self) -> [Self::Part; 2];
}

/// An operation that can be compiled for any [`Wide`] vector.
pub(crate) trait WideKernel {
    type Output;

    fn run<W: Wide>(self) -> Self::Output;
}

#[derive(Clone, Copy)]
pub struct InPairs<K>(pub K);

impl<K: WideKernel> Kernel for InPairs<K> {
    type Output = K::Output;

    #[inline(always)]
    fn run<V: Lanes>(self) -> K::Output {
        self.0.run::<Pair<V>>()
    }
}

#[derive(Clone, Copy)]
struct Pair<V>(V, V);

macro_rules! on_both_parts {
    ($($name:ident($($other:ident),*);)*) => {$(
        #[inline(always)]
        fn $name(self, $($other: Self),*) -> Self {
            Self(self.0.$name($($other.0),*), self.1.$name($($other.1),*))
        }
    )*};
}

impl<V: Lanes> Bytes for Pair<V> {
    on_both_parts! {
        and(other); or(other); and_not(other); add(other); sub(other);
        eq(other); gt(other); select(set, clear); swizzle(indices);
    }

    #[inline(always)]
    fn load(bytes: &[u8; 16]) -> Self {
        Self(V::load(bytes), V::load(bytes))
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(V::splat(byte), V::splat(byte))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        let (first, second) = (self.0.zip(other.0), self.1.zip(other.1));
        [Self(first[0], second[0]), Self(first[1], second[1])]
    }
}

impl<V: Lanes> Wide for Pair<V> {
    type Part = V;

    #[inline(always)]
    fn read(bytes: &[u8; 32]) -> Self {
        let parts = bytes.as_chunks().0;
        Self(V::load(&parts[0]), V::load(&parts[1]))
    }

    #[inline(always)]
    fn write(self) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes.as_chunks_mut().0.copy_from_slice(&[self.0.to_array(), self.1.to_array()]);
        bytes
    }

    #[inline(always)]
    fn parts(self) -> [V; 2] {
        [self.0, self.1]
    }
}
