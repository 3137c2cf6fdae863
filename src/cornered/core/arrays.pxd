cimport cython
from cornered.core.memory cimport POLL_SELDOM, i64, new_bytes, new_longs, poll, scratch_ints, u8

# Each is explained where the .py file repeats it.
cdef enum:
    LOW_BITS = 20

@cython.locals(count=int)
cpdef int count_flags(const u8[::1] flags) noexcept

@cython.locals(found=i64[::1], count=Py_ssize_t, index=Py_ssize_t)
cpdef object flagged(const u8[::1] flags)

@cython.locals(found=int[::1], count=Py_ssize_t, index=Py_ssize_t)
cpdef object holding(const int[::1] values, int value, int first, int stop, int stride)

@cython.locals(wide=i64[::1])
cpdef object widened(const u8[::1] flags)

@cython.locals(flags=u8[::1])
cpdef object positive(const i64[::1] counters)

@cython.locals(flags=u8[::1])
cpdef object equal_flags(const i64[::1] counters, i64 value)

@cython.locals(flags=u8[::1])
cpdef object staying(const u8[::1] loops, const i64[::1] counters)


@cython.locals(high=i64, low=i64)
cpdef object total(const i64[::1] counters)

@cython.locals(signs=i64)
cpdef bint all_within(const i64[::1] values, i64 most) noexcept

cdef void copy_items(
    const u8[::1] source, u8[::1] target, const int[::1] indices, Py_ssize_t first, Py_ssize_t stop, Py_ssize_t width
) noexcept

@cython.locals(width=Py_ssize_t, first=Py_ssize_t, stop=Py_ssize_t, source="const u8[::1]", target=u8[::1])
cpdef object gathered(object values, const int[::1] indices)

@cython.locals(cells=i64[::1], row=i64, row_start=i64)
cpdef object cell_numbers(const i64[::1] places, i64 origin, i64 stride)

@cython.locals(narrow=int[::1], failed=Py_ssize_t, index=Py_ssize_t, low=i64, stop=i64, shift=i64)
cpdef tuple narrowed(const i64[::1] numbers, tuple lows, tuple stops, tuple shifts)

@cython.locals(wide=i64[::1])
cpdef object widened_pairs(const int[::1] ends, i64 shift)
