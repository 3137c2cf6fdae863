cimport cython
from cornered.kernels.memory cimport i64, u8, u64

cdef enum:
    ORDINARY = 0
    BLANK = 1
    SEPARATOR = 2
    NEWLINE = 3

cdef enum:
    WRONG_WIDTH = 1
    OPEN_QUOTE = 2
    EMPTY_END = 3
    NOT_A_NUMBER = 4
    WORD_AFTER_ENDS = 5
    WRONG_TAG = 6

cdef enum:
    QUOTE = 34
    HASH = 35
    SLASH = 47
    ZERO = 48
    LENGTH_BITS = 24

@cython.locals(found=u8, count=Py_ssize_t, block=Py_ssize_t, at=Py_ssize_t)
cpdef Py_ssize_t count_line_ends(const u8[::1] text, Py_ssize_t start, Py_ssize_t stop) except -1

cdef bint is_signed(u8 byte) noexcept nogil

@cython.final
cdef class Splitter:
    cdef u8 kind[256]
    cdef u8 starts_comment[256]
    cdef Py_ssize_t tail, head, least, most
    cdef int tag, spaced
    cdef bint weighted

    cdef inline Py_ssize_t _field_stop(self, const u8[::1] text, Py_ssize_t at, Py_ssize_t stop) noexcept nogil
    cdef inline Py_ssize_t _closing_quote(self, const u8[::1] text, Py_ssize_t at, Py_ssize_t stop) noexcept nogil
    cdef inline bint _is_comment(
        self, const u8[::1] text, Py_ssize_t at, Py_ssize_t stop, Py_ssize_t column
    ) noexcept nogil

    @cython.locals(
        count=Py_ssize_t, fault=int, at=Py_ssize_t, line=Py_ssize_t, column=Py_ssize_t, filled=Py_ssize_t,
        found=int, first=Py_ssize_t, last=Py_ssize_t, digits=Py_ssize_t, value=u64, ends_line=bint
    )
    cpdef tuple split(self, const u8[::1] text, Py_ssize_t start, Py_ssize_t stop, bint numeric, i64[::1] ends)
