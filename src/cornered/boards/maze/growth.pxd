cimport cython
from cornered.core.memory cimport i64, new_ints, poll, u8

cdef enum:
    WALL, UNUSED, OPEN, START

@cython.final
cdef class Growth:
    cdef u8[::1] cells
    cdef int[::1] steps, opened, tips
    cdef i64 state
    cdef Py_ssize_t opened_count, tip_count, starts

    cdef Py_ssize_t _below(self, Py_ssize_t stop) noexcept
    cdef void _open(self, Py_ssize_t cell, int kind, bint is_tip) noexcept
    @cython.locals(side=int)
    cdef bint _touches_start(self, Py_ssize_t cell) noexcept
    @cython.locals(index=Py_ssize_t, tip=Py_ssize_t, turn=int, way=int, near=Py_ssize_t, far=Py_ssize_t)
    cdef int _extend(self, bint is_core) except -1
    @cython.locals(looked=Py_ssize_t, cell=Py_ssize_t)
    cpdef Py_ssize_t grow_core(self, Py_ssize_t root, Py_ssize_t wanted) except -1
    @cython.locals(side=int)
    cpdef void plant_decoy(self, Py_ssize_t cell)
    @cython.locals(index=Py_ssize_t)
    cpdef Py_ssize_t grow_decoys(self) except -1
