cimport cython
from cornered.core.memory cimport POLL_OFTEN, POLL_SELDOM, i64, new_bytes, poll, scratch_ints, u8
from cornered.matching.counted.uses cimport Uses

cdef enum:
    SUMMED = 1 << 20

@cython.locals(amount=i64)
cdef i64 use_fully(i64[::1] slack, Py_ssize_t one, Py_ssize_t other, i64 is_wanted) noexcept nogil

@cython.locals(degree=int[::1], left=u8[::1], place=Py_ssize_t, edge=Py_ssize_t, is_final=int)
cpdef object peel_leaves(Uses uses)

@cython.locals(place=Py_ssize_t, edge=Py_ssize_t, arc=Py_ssize_t, spacing=Py_ssize_t)
cpdef int fill_greedily(Uses uses) except -1

@cython.locals(sides="const u8[::1]", excess=double, part=i64, first=Py_ssize_t, place=Py_ssize_t)
cpdef int lighter_side(Uses uses, const u8[::1] among) except -1
