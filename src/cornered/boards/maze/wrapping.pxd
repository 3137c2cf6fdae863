cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport new_bytes, new_ints, poll, scratch_ints, u8

@cython.locals(
    start=int[::1], heads=int[::1], downs=int[::1], rights=int[::1], rows=int, columns=int, origin=int, stride=int,
    around_rows=bint, around_columns=bint, count=Py_ssize_t, place=Py_ssize_t, to_row=int, to_column=int, index=Py_ssize_t,
)
cdef Adjacency listed_moves(object grid, const u8[::1] exists, list steps, tuple wraps)
