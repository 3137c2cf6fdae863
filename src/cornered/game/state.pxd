cimport cython

from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, new_bytes, new_ints, u8


@cython.final
cdef class State:
    cdef Adjacency offers
    cdef const u8[::1] loops
    cdef const int[::1] leads, targets
    cdef i64[::1] left, uses
    cdef int reach, cost
    cdef bint is_linked, has_loops, spends_moves
    cdef readonly list line
    cdef readonly object rule, left_array, uses_array

    cdef inline int option(self, int place, int index) noexcept nogil
    cdef inline bint is_open(self, int place, int index, int target) noexcept nogil
    @cython.locals(other=int, index=int)
    cdef int _index_of(self, int place, int target) noexcept nogil
    cdef inline int _token(self) except -2
    @cython.locals(place=int, other=int, index=int, last=int, ordered=bint, moves=list)
    cpdef list legal(self)
    @cython.locals(place=int, index=int)
    cpdef bint is_legal(self, int target)
    @cython.locals(other=int, index=int)
    cdef bint _has_move(self, int place) noexcept nogil
    cpdef bint is_over(self)
    @cython.locals(place=int, other=int, index=int, ends=bint)
    cpdef int finishing_move(self) except -2
    cpdef int safe_move(self, list moves) except -1
    cdef inline void _spend(self, int place, int index, int target, int units) noexcept nogil
    @cython.locals(place=int)
    cdef inline int _move(self, int target, int units) except -1
    cpdef push(self, int place)
    @cython.locals(place=int)
    cpdef int pop(self) except -1
