cimport cython
from cornered.kernels.memory cimport i64, u8, u32, u64

cdef u64 EACH_BYTE, NIBBLES, EVEN_BYTES, EVEN_PAIRS, JOIN_FOURS

@cython.locals(byte=u8, digit=u8, before=u8, stray=u8, found=u8, count=Py_ssize_t)
cpdef Py_ssize_t count_numbers(const u8[::1] text, Py_ssize_t start, Py_ssize_t stop) except -2

@cython.locals(word=u64, shift=int)
cdef u64 eight_bytes(const u8[::1] text, Py_ssize_t at) noexcept nogil

cdef u64 decimal_value(u64 word) noexcept nogil

@cython.locals(value=u64, gaps=u64, length=u64, largest=u64, failed=Py_ssize_t, at=Py_ssize_t)
cpdef Py_ssize_t parse_numbers(
    const u8[::1] text, Py_ssize_t start, Py_ssize_t stop, i64[::1] numbers
) except -2

@cython.locals(value=u64, rest=u64, end=Py_ssize_t, at=Py_ssize_t, column=Py_ssize_t)
cpdef Py_ssize_t write_numbers(
    const i64[::1] numbers, const u8[::1] gaps, const int[::1] gap_start, u8[::1] text
) except -1
