"""A line that is longer than the part which the rules of layout look at is still read whole."""

from cornered.formats import parse
from cornered.formats.text import HEAD

MANY = [f"s{at}" for at in range(HEAD // 4)]


def test_a_long_list_of_choices():
    form = f'Name,Shifts\nAnn,"s1;s2"\nBob,"{";".join(MANY)}"\n'
    assert len(parse(form.encode(), "form.csv").places()) == len(MANY) + 2


def test_a_long_list_of_neighbours():
    lists = f"a: b\nhub: {' '.join(MANY)}\n"
    assert len(parse(lists.encode(), "lists.txt", directed=True).places()) == len(MANY) + 3


def test_a_reading_after_a_long_note():
    table = f"word,note,reading\n海,sea,うみ\n道,{'x' * HEAD},みち\n"
    assert parse(table.encode(), "words.csv").readings == ("うみ", "みち")


def test_a_long_run_of_digits_in_the_first_line_does_not_stall_the_rules():
    label = "1" * (HEAD // 2) + "x"
    assert parse(f"{label},bob\nann,bob\n".encode(), "edges.csv").places().tolist() == [label, "bob", "ann"]
