cimport cython

from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, u8


@cython.final
cdef class State:
    cdef Adjacency offers
    cdef const u8[::1] loops
    cdef const int[::1] leads
    cdef i64[::1] left
    cdef int reach
    cdef bint is_linked
    cdef readonly list line
    cdef readonly object left_array

    cdef inline int option(self, int place, int index) noexcept nogil
    @cython.locals(place=int, other=int, index=int, last=int, ordered=bint, moves=list)
    cpdef list legal(self)
    @cython.locals(place=int, other=int, index=int)
    cpdef bint is_legal(self, int target)
    cpdef push(self, int place)
    @cython.locals(place=int)
    cpdef int pop(self) except -1
