import json
from datetime import date
from pathlib import Path
from random import Random

import numpy as np
import pytest
from scipy import sparse

import cornered
from cornered import (
    CertificateError,
    InputError,
    certify_matching,
    maximum_bipartite_matching,
    verify_matching,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "matching-certificate-v1.json"
TABLE = {
    "edges": [("ann", "day"), ("ann", "night"), ("bob", "day"), ("cy", "day")],
    "row_capacities": {"ann": 2},
    "column_capacities": {"night": 2},
}


def test_the_sample_still_holds():
    assert verify_matching(SAMPLE, **TABLE) == 2
    with pytest.raises(CertificateError, match="room for 3"):
        verify_matching(SAMPLE, **TABLE | {"column_capacities": 2})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pairs": [["ann", "night"]]}, "lists 1 pairs, but its cover leaves room for 2"),
        ({"pairs": [["ann", "night"], ["ann", "night"]]}, "listed twice"),
        ({"pairs": [["ann", "day"], ["bob", "day"]]}, "column's capacity"),
        ({"pairs": [["ann", "day"], ["bob", "night"]]}, "bob - night is not in the table"),
        ({"pairs": [["day", "ann"]]}, "'day', which is not a row"),
        ({"pairs": [["ann"]]}, "malformed"),
        ({"pairs": [[{}, []]]}, "not a row"),
        ({"cover_columns": []}, "room for 4"),
        ({"cover_rows": None}, "malformed"),
    ],
)
def test_a_false_claim_is_rejected(fields, cause):
    with pytest.raises(CertificateError, match=cause):
        verify_matching(json.loads(SAMPLE.read_text()) | fields, **TABLE)


def test_only_a_maximum_is_ever_proved():
    random, proved = Random(1), 0
    for _ in range(100):
        matrix = np.array(random.choices([False, True], k=6)).reshape(2, 3)
        table = {
            "row_capacities": random.choices([1, 2], k=2),
            "column_capacities": random.choices([1, 2], k=3),
        }
        plan = maximum_bipartite_matching(matrix, **table)
        for _ in range(20):
            claim = certify_matching(plan).fields | {
                "pairs": [[random.randrange(2), random.randrange(3)] for _ in range(random.randint(0, 4))],
                "cover_rows": random.choices(range(2), k=random.randint(0, 2)),
            }
            try:
                assert verify_matching(claim, matrix, **table) == plan.size
            except CertificateError:
                continue
            proved += 1
    assert proved > 10


def test_any_labels_and_large_files_come_back(tmp_path):
    edges = [((1, "a"), date(2024, 5, 1)), (-4, 2.5), (7, 7)]
    matrix = sparse.random_array((3000, 3000), density=1e-3, rng=1)
    for table in ({"edges": edges}, {"edges": []}, {"biadjacency": matrix, "row_capacities": 2}):
        plan = maximum_bipartite_matching(**table)
        certify_matching(plan).save(tmp_path / "proof.json.gz")
        assert verify_matching(tmp_path / "proof.json.gz", **table) == plan.size


def test_other_documents_are_told_apart():
    with pytest.raises(InputError, match="not the certificate of a table"):
        verify_matching(cornered.certify(cornered.Graph([(1, 2)])), edges=[(1, 2)])
    with pytest.raises(InputError, match="version 1, not 2"):
        verify_matching(json.loads(SAMPLE.read_text()) | {"version": 2}, **TABLE)
