"""Availability as a form exports it: a line for each person, with several choices in a cell or in columns."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from cornered.boards.graph import Graph
from cornered.formats.account import Account
from cornered.formats.delimited.columns import OF_THE_EDGE
from cornered.formats.delimited.ends import look_of
from cornered.formats.delimited.fields import SEPARATORS, fields_of, filled, listed
from cornered.formats.delimited.forms import choice_columns, choices_in
from cornered.formats.delimited.heading import is_marked_header, sheet_of
from cornered.formats.delimited.labels import INTEGER
from cornered.formats.delimited.sheet import Sheet, stated_columns, wanted_columns
from cornered.formats.label_lists import graph_of, sides_of
from cornered.formats.text import decoded, fault_at, give, records
from cornered.formats.two_sided import TwoSided


class Answers(NamedTuple):
    lists: list[list[str]]  # each a person, and then the choices
    names: tuple[str, str] | None  # of the two sides, if there is a header
    sheet: Sheet


def columns_of(sheet: Sheet, stated: list[int], has_header: bool) -> tuple[int, list[int]]:
    """The column of people, and those of their choices. If no name says which, all but the first are."""
    if len(stated) > 1:
        return stated[0], stated[1:]
    columns = [at for at in sheet.data_columns(has_header) if not re.fullmatch(OF_THE_EDGE, sheet.names[at])]
    chosen = choice_columns(sheet) or [at for at in columns if at != (stated or columns)[0]]
    others = sorted({*columns} - {*chosen})
    people = stated or [at for at in others if len(others) == 1 or sheet.names[at].lower() == "name"]
    if len(people) != 1 or not chosen:
        question = f"which of {listed(sheet.names)} says who chose? "
        raise sheet.fault(question + "To name it, " + give("columns", shape="A"))
    return people[0], chosen


def read_answers(
    data: bytes,
    account: Account,
    header: bool | None = None,
    columns: object = None,
    separator: object = None,
) -> Answers:
    decoded(data)  # This names the line of a byte that is not UTF-8.
    sheet = sheet_of(data, separator, False, wanted := wanted_columns(columns))
    stated, is_named = stated_columns(sheet, wanted)
    if header is None and not (is_named or choice_columns(sheet) or is_marked_header(sheet)):
        raise sheet.header_question("someone's choices")
    has_header = is_named or header is not False
    who, chosen = columns_of(sheet, stated, has_header)
    lists = []
    for line in records(data, sheet.first.stop if has_header else sheet.first.start, comments=False):
        fields = fields_of(line.text, sheet.separator) + [""] * len(sheet.names)
        if not fields[who] or filled(fields) > len(sheet.names):
            raise fault_at(data, line.start, "this line names nobody, or has more fields than the first")
        # A numbered choice is one, commas and all.
        choices = choices_in(fields[chosen[0]]) if len(chosen) == 1 else [fields[at] for at in chosen]
        lists.append([look_of(label) for label in [fields[who], *choices] if label])
    if not lists:
        raise sheet.fault("there is no board here: no line follows this header")
    account.note(f"separated by {SEPARATORS[sheet.separator]}")
    account.note("a header" if has_header else "no header")
    account.note(f"column {who + 1} chooses from {', '.join(str(at + 1) for at in chosen)}")
    account.skip_titles(line.text for line in sheet.titles)
    if len({person for person, *_ in lists}) < len(lists):
        account.caution("someone has several lines, and the choices on all of them count")
    names = sheet.names[who], sheet.names[chosen[0]] if len(chosen) == 1 else "choice"
    return Answers(lists, names if has_header else None, sheet)


def read(data: bytes, account: Account, directed: bool | None = None, **table: Any) -> Graph:
    return graph_of(data, account, read_answers(data, account, **table).lists, bool(directed))


def read_matchable(
    data: bytes, account: Account, directed: bool | None = None, two_sided: bool | None = None, **table: Any
) -> Graph | TwoSided:
    """People who choose each other are one graph."""
    answers = read_answers(data, account, **table)
    if two_sided is None:
        people = {person for person, *_ in answers.lists}
        shared = [choice for _, *choices in answers.lists for choice in choices if choice in people]
        if shared and INTEGER.fullmatch(shared[0]):
            raise answers.sheet.sides_question(answers.names or ("person", "choice"), shared[0])
        two_sided = not shared
    if not two_sided:
        return graph_of(data, account, answers.lists, bool(directed))
    return sides_of(data, account, answers.lists)._replace(names=answers.names)
