cimport cython
from cornered.solvers.row.chains cimport Chains
from cornered.core.memory cimport i64, new_bytes, new_ints, new_words, u32, u64, u8

cdef Py_ssize_t LANES

@cython.locals(low=u64, middle=u64, mask=u64)
cdef u64 high_product(u64 left, u64 right) noexcept nogil

@cython.final
cdef class Lanes:
    cdef u64[::1] wide
    cdef int[::1] narrow, places
    cdef u64 factor, addend, modulus, factor_ratio, addend_ratio, length, length_ratio
    cdef bint is_narrow

    @cython.locals(
        draw=u32, quotient=u32, rest=int, factor=u32, addend=u32, modulus=u32, length=u32,
        factor_ratio=u32, addend_ratio=u64, length_ratio=u32,
    )
    cdef void _step_narrow(self) noexcept nogil

    @cython.locals(draw=u64, rest=u64)
    cdef void _step_wide(self) noexcept nogil

    @cython.locals(answers=u8[::1], sums=Moments, done=i64)
    cpdef object won_moments(self, Chains chains, i64 count)

@cython.final
cdef class Moments:
    cdef readonly u32 count, total, squares

    @cython.locals(number=u32, won=u32, count=u32, total=u32, squares=u32)
    cpdef void add(self, const u8[::1] answers, Py_ssize_t length, u32 first) noexcept nogil
