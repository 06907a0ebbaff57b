from kbp.core.aligned import aligned


def test_labels_go_left_and_figures_right_by_their_width_on_screen():
    rows = [("name", "score", "note"), ("曹操", 0.5, ""), ("e\u0301", 12, "x")]
    assert list(aligned(rows, right=[1])) == ["name  score  note", "曹操   0.50", "e\u0301        12  x"]


def test_a_long_cell_moves_only_its_own_row():
    assert list(aligned([("a", "b"), ("long cell", "c")], widest=3)) == ["a    b", "long cell  c"]
