"""Work out from an edge list's first lines its separator, its columns, and what stands above the edges."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from cornered.formats.records import Layout
from cornered.formats.text import MOST_TITLES, Line, fault_at

QUOTED = r'"((?:[^"]|"")*)"'
NUMBER = re.compile(r"[+-]?(\d++[.,]?\d*+|[.,]\d++)([eE][+-]?\d+)?")
# Pairs of column names that give the direction, in whatever order and place they stand.
PAIRS = (
    "source:target src:dst src:dest src:tgt source:destination origin:destination origin:dest from:to "
    "sender:receiver sender:recipient follower:followee"
)
ENDS = [tuple(pair.split(":")) for pair in PAIRS.split()]
COLUMN_WORDS = re.compile(
    "source|target|src|dst|dest|tgt|destination|origin|from|to|tail|head|start|end|parent|child|node|vertex"
    "|id|name|label|user|person|friend|first|second|left|right|sender|receiver|recipient|follower|followee"
    "|neighbou?r|winner|loser|word|city|item|player|knows|follows"
)
LETTER_PAIRS = ("u,v", "x,y", "a,b", "i,j", "s,t", "v1,v2", "x1,x2", "n1,n2")
# Columns that often stand before the two ends, and say something of the edge.
LEADING_WORDS = re.compile(
    r"(?i)(edge|link|row)([ _.-]?(id|no|number))?|index|no\.?|year|date(time)?|time(stamp)?"
)
WEIGHT_WORDS = frozenset({"weight", "cost", "distance", "length", "capacity", "count", "value"})


class Table(NamedTuple):
    layout: Layout
    first: Line  # the first line below any titles: a header, or an edge
    first_ends: list[str]
    names_columns: bool  # whether the words of that line make it a header


def fields_of(line: Line, separator: str) -> list[str]:
    text = line.text.decode(errors="replace")
    if not separator:
        fields = re.findall(rf"{QUOTED}|([^ \t\v\f]+)", text)
        stop = next((at for at, (_, bare) in enumerate(fields) if at > 1 and bare[:1] in (*"#%{",)), None)
        return [quoted or bare for quoted, bare in fields[:stop]]
    fields = re.findall(
        rf" *(?:{QUOTED} *|([^{separator}]*)){separator}", text.partition(" # ")[0] + separator
    )
    return [quoted or bare.strip() for quoted, bare in fields]


def filled(fields: list[str]) -> int:
    """The number of fields, up to the last that is not empty."""
    return max((at + 1 for at, field in enumerate(fields) if field), default=0)


def separator_of(lines: list[Line]) -> str:
    """The empty string stands for runs of blanks."""
    words = [re.sub(QUOTED, "q", line.text.decode(errors="replace")).split() for line in lines]
    for separator in "\t;,":
        rows = [fields_of(line, separator) for line in lines]
        splits = [row for row in rows if sum(map(bool, row)) > 1]
        if 2 * len(splits) < len(rows) and not (splits and rows[-1] is splits[-1]):
            continue
        if separator == "\t":
            has_phrases = any(" " in field and not NUMBER.match(field) for row in splits for field in row)
            if has_phrases or (len(splits) == len(rows) and len({len(row) for row in rows}) == 1):
                return separator
        elif not all(is_spaced_edge(each, separator) for each in words):
            return separator
    return ""


def is_spaced_edge(words: list[str], separator: str) -> bool:
    """Whether the separator stands only in a weight or a comment, as in "a b 0,5"."""
    if len(words) < 3:
        return len(words) == 2 and separator not in words[0] + words[1]
    return separator not in words[0] + words[1] and (bool(NUMBER.fullmatch(words[2])) or words[2][0] in "#%{")


def stem(name: str) -> str:
    """A column's name, less what tells it from its twin: "Node_1", "nodeB" and "node id" are all "node"."""
    return re.sub(r"(?<=...)([ _.-]?(id|ID|Id|name|Name|[012AB])|[ _.-][ab])$", "", name).lower()


def named_columns(fields: list[str]) -> tuple[int, int] | None:
    stems = [re.sub(r"(?<=.)[ _]?node$", "", stem(field)) for field in fields]
    return next(
        ((stems.index(tail), stems.index(head)) for tail, head in ENDS if {tail, head} <= {*stems}), None
    )


def are_twins(names: list[str]) -> bool:
    """As "Protein A" and "Protein B" are."""
    stems = set(map(stem, names))
    is_marked = all(stem(name) != name.lower() for name in names)
    return len(stems) == 1 and names[0] != names[1] and is_marked and not re.search(r"\d", "".join(stems))


def are_letters(names: list[str]) -> bool:
    """As "u" and "v" are."""
    return ",".join(names).lower() in LETTER_PAIRS


def leading_columns(data: bytes, line: Line, names: list[str]) -> int:
    """How many columns of a header stand before the two ends."""
    count = 0
    while len(names) - count > 2 and all(name[:1].isalpha() for name in names[count : count + 3]):
        first, ends = names[count], names[count + 1 : count + 3]
        if first.lower() == "id" and not (are_twins(ends) or are_letters(ends)):
            if COLUMN_WORDS.fullmatch(stem(ends[0])) or ends[1].lower() in WEIGHT_WORDS:
                break  # Each line is a vertex and a neighbour.
            cause = "`id` may be a vertex or may number the edges: name the two ends `source` and `target`"
            raise fault_at(data, line.start, cause)
        if not (first.lower() == "id" or LEADING_WORDS.fullmatch(first)) or ends[1].lower() in WEIGHT_WORDS:
            break
        count += 1
    return count


def is_header(ends: list[str], extras: list[str], rows: list[list[str]]) -> bool:
    """By its words alone. `rows` are the lines below it."""
    if not WEIGHT_WORDS.isdisjoint(field.lower() for field in extras):
        return True
    below = [field for row in rows for field in row[len(ends) + len(extras) - 1 :][:1]]
    if extras and below and all(map(NUMBER.fullmatch, below)) and extras[-1][:1].isalpha():
        return extras[-1].lower() not in ("na", "nan", "null", "none", "inf")
    if all(end[-1:].isdigit() for end in ends) and any(
        row[0].startswith(ends[0][:-1]) for row in rows if row
    ):
        return False  # "node1 node2", above "node3 node4"
    return all(COLUMN_WORDS.fullmatch(stem(end)) for end in ends) or are_twins(ends)


def names_a_vertex(row: list[str], rows: list[list[str]]) -> bool:
    """Whether a line that is out of shape may be an edge, mistyped, between the vertices of `rows`."""
    labels = {field for below in rows for field in below[:2] if field}
    words = re.findall(r"[^\s,;:>-]+", " ".join(row))
    if next(filter(None, row), "") in labels:
        return True
    if not 2 <= len(words) <= 3 or labels.isdisjoint((words[0], words[-1])):
        return False
    return all(map(NUMBER.fullmatch, words)) or not all(map(NUMBER.fullmatch, labels.intersection(words)))


def count_titles(rows: list[list[str]], spaced: bool) -> int:
    """A title begins with a word that is no vertex, and lacks the shape of the lines below it."""
    for index, row in enumerate(rows[: MOST_TITLES + 1]):
        if (
            named_columns(row)
            and filled(row) >= filled(rows[-1])
            and not (spaced and len(row) > len(rows[-1]))
        ):
            if all(filled(above) != filled(row) for above in rows[:index]):
                return index
            break
    is_numeric = all(map(NUMBER.fullmatch, rows[-1]))
    width = Counter(map(filled, reversed(rows))).most_common(1)[0][0]
    for index, row in enumerate(rows[: min(MOST_TITLES, len(rows) - 1)]):
        word = next(filter(None, row), "")
        is_misfit = len(row) != width if spaced else filled(row) < 2
        if not is_misfit or NUMBER.fullmatch(word) or names_a_vertex(row, rows[index + 1 :]):
            return index
        if spaced and len(row) in (2, 3) and all(map(NUMBER.fullmatch, row[2:])) and not is_numeric:
            return index  # It may be an edge with a weight too many or too few.
    return min(MOST_TITLES, len(rows) - 1)


def check_ends(data: bytes, line: Line, ends: list[str]) -> None:
    if ends[1] in ("->", "--", "-", "<->", "=>", "→"):
        raise fault_at(data, line.start, f"an edge is two vertices, and {ends[1]!r} is none")
    if ends[0][:1] in ("(", "[") and not re.search(r"[)\]]", ends[0]):
        raise fault_at(data, line.start, "a bracket spans two fields: remove it, or quote the labels")


def check_is_no_matrix(data: bytes, line: Line, row: list[str], rows: list[list[str]]) -> None:
    if len(rows) > 2 and row[1 : len(rows) + 1] == [below[0] for below in rows]:
        cause = "these columns are named as the rows are: write an adjacency matrix as Matrix Market"
        raise fault_at(data, line.start, cause)


def table_of(data: bytes, lines: list[Line]) -> Table:
    separator = separator_of(lines)
    rows = [fields_of(line, separator) for line in lines]
    titles = count_titles(rows, not separator)
    line, row, rows = lines[titles], rows[titles], rows[titles + 1 :]
    check_is_no_matrix(data, line, row, rows)
    margin = next((at for at, field in enumerate(row) if field), 0)
    # An empty corner above a filled column is how a data frame heads its index.
    has_index = margin == 1 and filled(row) > 2 and bool(rows) and all(below[0] for below in rows)
    if not has_index and any(any(below[:margin]) for below in rows):
        margin = 0
    named = named_columns(row)
    if not named and (leading := leading_columns(data, line, row[margin : filled(row)])):
        named = margin + leading, margin + leading + 1
    columns = named or (margin, margin + 1)
    ends = [row[column] if column < len(row) else "" for column in columns]
    for edge_line, fields in zip(lines[titles:], [row, *rows[:1]], strict=False):
        check_ends(data, edge_line, [*fields[margin:], "", ""])
    names_columns = bool(named) or has_index or is_header(ends, row[margin + 2 : filled(row)], rows)
    least = max(filled(row), margin + 2)
    comments = b"#%/" if separator else b"#%/{"
    weighted = not separator and not names_columns
    layout = Layout(separator, comments, columns, (least, max(least, len(row))), weighted)
    return Table(layout, line, ends, names_columns)
