cpdef enum:
    FRESH = 0
    LOSING = 1
    WINNING = 2
    UNKNOWN = 3
    DRAWN = 4
