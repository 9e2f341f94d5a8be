//! Converts between the engine's values and numpy arrays. Every returned array is newly allocated.

use engine::{Board, Board4, MoveMask, Size};
use numpy::ndarray::{Array, Dimension, IntoDimension};
use numpy::{Element, IntoPyArray, PyArray, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::value_error;

pub type OutArray<'py, T, const N: usize> = Bound<'py, PyArray<T, numpy::ndarray::Dim<[usize; N]>>>;

pub fn to_array<T: Element, D: Dimension>(
    py: Python<'_>,
    items: Vec<T>,
    shape: impl IntoDimension<Dim = D>,
) -> PyResult<Bound<'_, PyArray<T, D>>> {
    Ok(Array::from_shape_vec(shape, items).map_err(value_error)?.into_pyarray(py))
}

/// A mask in the form that Gymnasium's spaces take.
pub fn action_flags(mask: MoveMask) -> [i8; 4] {
    // The product has bit `n` of the mask at bit `8 * n`.
    ((u32::from(mask.bits()) * 0x0020_4081) & 0x0101_0101).to_le_bytes().map(u8::cast_signed)
}

/// Appends a board's exponents in row order.
pub fn push_board(cells: &mut Vec<u8>, board: &Board) {
    match Board4::try_from(*board) {
        Ok(classic) => cells.extend(classic.exponents()),
        Err(_) => board.exponent_rows().for_each(|row| cells.extend_from_slice(row)),
    }
}

pub fn boards(cells: &PyReadonlyArray3<'_, u8>) -> PyResult<(Size, Vec<Board>)> {
    let size = Size::new(cells.shape()[2], cells.shape()[1]).map_err(value_error)?;
    let board = |(index, exponents): (usize, &[u8])| {
        let classic = exponents.try_into().ok().filter(|_| size == Size::CLASSIC);
        (classic.and_then(|it| Board4::from_exponents(it).ok()))
            .map_or_else(|| Board::from_exponents(size, exponents), |it| Ok(it.into()))
            .map_err(|it| value_error(format!("board {index}: {it}")))
    };
    let boards: PyResult<_> =
        cells.as_slice()?.chunks(size.area()).enumerate().map(board).collect();
    Ok((size, boards?))
}
