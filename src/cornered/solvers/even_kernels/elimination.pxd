cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport new_bytes, new_ints, new_words, u64, u8
from cornered.solvers.even_kernels.bit_rows cimport BitRows

@cython.final
cdef class Elimination:
    cdef int size
    cdef int[::1] place, column, terms
    cdef readonly BitRows rows
    cdef u64[::1] demand
    cdef u64 carried

    @cython.locals(lead=int)
    cdef int _eliminate(self, Adjacency graph, const u64[::1] demands) except -1

    @cython.locals(lead=int)
    cdef int _reduce(self) except -2 nogil

    @cython.locals(held=u8[::1], sums=BitRows, free=int, column=int, count=int, term=int)
    cpdef object support(self)

    @cython.locals(column=int, count=int, term=int, value=u64)
    cpdef int complete(self, u64[::1] values) except -1

    @cython.locals(free=int, lead=int, values=u64[::1], flags=u8[::1])
    cpdef object null_vector(self, int place)
