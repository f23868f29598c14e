"""One claim counts once, and `count_repeats` turns all of that off."""

CLAIMS = """
    date,source,side,category,count,period,start_date,venue
    2020-01-10,Army,X,Deaths,1000,cumulative,,One
    2020-01-10,Army,X,Deaths,1000+,cumulative,,Two
    2020-01-11,State,X,Deaths,1000,cumulative,,
    2020-01-12,State,X,Deaths,1000,cumulative,,
    2020-01-10,State,X,Deaths,1000,daily,,
    2020-01-11,Army,X,Deaths,1030,cumulative,,
    2020-01-11,Army,X,Deaths,30,daily,,
    2020-01-13,Army,X,Deaths,1100,cumulative,,
    2020-01-13,Army,X,Deaths,70,daily,2020-01-12,
    2020-01-13,Army,X,Deaths,45,daily,,
    2020-01-10,Watch,X,Deaths,1000,cumulative,,
    2020-01-15,Blog,X,Injuries,3280,cumulative,,
    2020-01-17,Blog,X,Injuries,3300,cumulative,,
    2020-01-14,Blog,X,Injuries,3200,cumulative,,
"""
YML = """
    sources: {Army: {group: State}}
    copies:
      - where: {source: Blog}
        of: {source: Army, category: Deaths}
        times: [3, 4]
        within_days: 3
        tolerance: 0.01
"""


def test_each_kind_of_repeat_names_its_original(study):
    models = study(CLAIMS, yml=YML)
    repeats = models.ref("int_claims").filter("not is_used").order("row_number")
    assert repeats.select("row_number, set_aside_as, first_claim_id").fetchall() == [
        (3, "repeat", "1-2-point"),
        (4, "group_repeat", "1-2-point"),
        (8, "implied", "1-7-point"),
        (10, "implied", "1-9-point"),
        (13, "copy", "1-9-point"),
    ]
    assert models.rows("venues") == [("One", 1), ("Two", 1)]
    assert models.rows("input_files", "rows_read, rows_used, rows_set_aside") == [(14, 9, 5)]


def test_count_repeats_keeps_them_all(study):
    assert study(CLAIMS, yml=YML, count_repeats=True).rows("claims", "is_used") == [(True,)] * 14


def test_a_file_listed_twice_adds_nothing(study):
    def used(times):
        files = [{"path": "claims.csv", "layout": "claims"}] * times
        return study(CLAIMS, yml=YML, files=files).rows("claims", where="is_used")

    assert used(2) == used(1) != []


def test_of_two_claims_that_copy_each_other_the_first_stays(study):
    claims = "date,source,side,category,count\n2020-01-01,A,X,Deaths,5\n2020-01-01,B,X,Deaths,5"
    models = study(claims, copies=[{"where": {"side": "X"}, "of": {"side": "X"}}])
    assert models.rows("claims", "source", "set_aside_as = 'copy'") == [("B",)]


def test_without_an_original_a_copy_restates_its_own_group(study):
    claims = """
        date,source,side,category,count
        2020-01-20,State,X,Deaths,1000
        2020-01-10,Army,X,Deaths,1000
        2020-01-25,Watch,X,Deaths,1000
        2020-01-25,State,X,Injuries,1000
        2020-03-25,State,X,Deaths,1000
    """
    models = study(claims, yml=YML, copies=[{"where": {"side": "X"}, "within_days": 30}])
    assert models.rows("int_claims", "row_number, first_claim_id", "not is_used") == [
        (2, "1-3-point")
    ]
