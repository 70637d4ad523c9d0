import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import OperationalError, connection, transaction

from calculators.drills.homework import collecting, student
from calculators.drills.models import Answer, Homework, Question, Round, Student
from calculators.jobs.allowances import client_of
from calculators.operations.metering import request_time
from calculators.reviews.models import Review
from tests.hands import bubble_hand
from tests.site.pages import Page

CALL = "/push-fold/?stacks=6000,1000,5000,3000&small_blind=150&big_blind=300&payouts=50,30,20&player=3&all_in=2"
STORED = ("scenarios.Scenario", "reviews.Review", "drills.Round", "drills.Homework", "drills.Student")


@pytest.fixture
def collect(visit):
    return lambda **typed: visit(CALL).press("#collect", name_3="Dee").submit("#collect", **typed)


@pytest.fixture
def coach(collect):
    collect(hand="a9o", note="Wait for the <b>short</b> stack.", title="Bubble")
    return collect(hand="Ah Ad")


def hands():
    return list(Question.objects.values_list("hand", flat=True))


def enrol(stranger, name):
    page = stranger(Homework.objects.get().get_absolute_url())
    assert "Your coach sees this name" in page.text("#enrol")
    return page.submit("#enrol", name=name)


def test_students_answer_stop_and_resume_and_the_coach_sees_it_all(coach, stranger):
    eva, other = enrol(stranger, "Eva"), enrol(stranger, "=Luis")
    assert eva.text("#question") == "You are BB with A9o. SB: All-in."
    assert not any(secret in eva.response.text for secret in ("Wait for", "Dee", Homework.objects.get().key))
    eva.submit("#moves", {"answer": "A"})
    assert "Your answer is saved: Call" in eva.submit("#moves", {"answer": "F"}).text("#recorded")
    done = eva.reload().submit("#moves", {"answer": "A"}).reload()
    assert done.text("#totals").endswith("Mistakes 1 / 2")
    first = done.follow("?hand=")
    assert first.text(".verdict strong, #coach-note") == "Blunder: Fold is best Wait for the <b>short</b> stack."
    other.submit("#moves", {"answer": "F"})

    results, loss = coach.reload(), Answer.objects.get(grade="blunder").loss_bb
    assert results.column("results", 3, whole=True) == [
        f"Call Blunder · {loss:.2f}\xa0bb",
        "Fold Best play · 0.00\xa0bb",
    ]
    assert results.text("#grade-key") == "Best play Close Mistake Blunder"
    assert results.column("results", 4) == ["Call", "–"]
    assert results.text("#most-missed").startswith("1. A9o")
    rows = results.follow("csv").response.text.splitlines()
    assert [row.split(",")[:2] + row.split(",")[4:6] for row in rows[1:]] == [
        ["Eva", "1", "Call", "Blunder"],
        ["Eva", "2", "Call", "Best play"],
        ["'=Luis", "1", "Fold", "Best play"],
        ["'=Luis", "2", "", ""],
    ]


def test_the_coach_sees_who_began_again_in_the_same_browser(coach, stranger):
    enrol(stranger, "Luis")
    enrol(stranger, "Eva").press("#sign-out", "#student").submit("#enrol", name="Eve")
    results = coach.reload()
    assert results.column("results", 1, whole=True) == ["Luis 0 / 2", "Eva 0 / 2", "Eve 0 / 2 Same browser as Eva"]
    rows = results.follow("csv").response.text.splitlines()
    assert [row.split(",")[-1] for row in rows[1::2]] == ["", "", "Eva"]


def test_a_set_can_be_changed_until_someone_has_answered(coach, stranger):
    first, second = (f"q{pk}" for pk in Question.objects.values_list("pk", flat=True))
    asked = enrol(stranger, "Eva")
    refused = coach.submit("#q", {f"{first}-hand": "AK", f"{second}-note": "kept"})
    assert (refused.status, refused.fields("#q")[f"{second}-note"]) == (422, "kept")
    moved = coach.submit("#q", {f"{first}-hand": "kqs", "do": f"up:{second[1:]}"})
    assert hands() == ["AA", "KQs"]
    asked = asked.submit("#moves", {"answer": "A"})  # to a hand that has been changed since
    assert not Answer.objects.exists()
    moved = moved.press("#remove-2", "#q")
    asked.submit("#moves", {"answer": "A"})
    assert "can’t be changed" in moved.press("#remove-1", "#q").text("[role=alert]")
    assert hands() == ["AA"]


def test_the_limits_are_named(coach, collect, stranger, monkeypatch):
    enrol(stranger, "Eva")
    assert "has this name already" in enrol(stranger, " EVA ").note("name")
    assert enrol(stranger, "x" * 61).status == 422
    monkeypatch.setattr(student, "MAX_STUDENTS", 1)
    assert "which is the limit" in enrol(stranger, "Luis").note("name")
    monkeypatch.setattr(collecting, "MAX_QUESTIONS", 2)
    assert "2 questions at most" in collect(hand="KK").text("[role=alert]")
    assert stranger(Homework.objects.get().private_url.replace("/private/", "/private/x")).status == 404


def test_questions_come_from_a_drills_settings_and_from_a_review(visit):
    asks = visit("/drills/").submit("#choice", {"homework": ""}, stage="heads-up")
    assert asks.submit("#collect", count="101").status == 422
    assert len(asks.submit("#collect", count="12").soup.select("fieldset")) == 12
    review = visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    review.follow("/collect/").submit("#collect")
    question = Homework.objects.get().questions.last()
    assert question.marked("F").loss_bb == pytest.approx(Review.objects.get().hands.get().grades()[0].loss_bb, rel=1e-3)


def test_one_link_carries_everything_and_one_button_deletes_it(coach, visit, stranger, heads_up):
    visit("/icm/?stacks=4321,1000&payouts=65,35").save()
    visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    heads_up()
    mine = visit("/scenarios/")
    assert "4,321 / 1,000" in mine.text(".scenario")
    phone = enrol(stranger, "Eva")
    carried = type(phone).open(phone.client, mine.text("#private-link")).submit("#bring")
    assert carried.text(".scenario, #sets, #recent-reviews") == mine.text(".scenario, #sets, #recent-reviews")
    assert "Eva" in mine.reload().text("#studies")

    stranger("/drills/").submit("#choice", stage="heads-up")
    carried.follow("/scenarios/delete/").submit("#delete")
    assert [apps.get_model(label).objects.count() for label in STORED] == [0, 0, 1, 0, 0]
    assert stranger(mine.text("#private-link")).status == 404


def test_the_admin_finds_each_by_its_link_and_deletes_it(coach, heads_up, stranger, admin_client):
    heads_up()
    enrol(stranger, "Eva").submit("#moves", {"answer": "A"})
    for stored in (Homework.objects.get(), Round.objects.get()):
        url = f"/admin/drills/{stored._meta.model_name}/"
        for text, found in ((f"http://x{stored.get_absolute_url()}", [stored]), ("http://x/homework/other/", [])):
            assert list(admin_client.get(url, {"q": text}).context["cl"].result_list) == found
        assert admin_client.get(f"{url}{stored.pk}/change/").status_code == 200
        admin_client.post(f"{url}{stored.pk}/delete/", {"post": "yes"})
        assert not type(stored).objects.exists()


def test_a_single_question_shows_the_bubbles_prizes_and_leaves_no_answer_in_the_address(visit, stranger):
    prizes = ",".join(["900", "500", *["200"] * 11, "75"])
    saved = visit(f"{CALL.replace('50,30,20', prizes)}&other_stacks={','.join(['4000'] * 11)}").save(hand="A9o")
    asked = stranger(saved.text("#share-link"))
    assert "1: 900 / 2: 500 / 3–13: 200 / 14: 75" in asked.text(".terms")
    answered = asked.submit("#moves", {"answer": "F"})
    assert (answered.query, "Fold" in answered.text("#verdict")) == ("", True)
    assert "answer" not in answered.address()
    assert answered.follow("?answer=").text("#question") == asked.text("#question")


def test_lists_of_sets_and_answers_take_no_query_for_each_row(collect, visit, stranger, django_assert_max_num_queries):
    collect(hand="AA")
    first = Question.objects.get()
    for place in range(2, 40):
        first.homework.questions.create(spot=first.spot, hand="KK", place=place)
    student = enrol(stranger, "Eva")
    for question in Question.objects.all():
        question.answers.create(student=first.homework.students.get(), move="F", grade="blunder")
    for _ in range(40):
        Homework.objects.create(owner=first.homework.owner).questions.create(spot=first.spot, hand="QQ", place=1)
    for number in range(40):
        other = first.homework.students.create(owner="other", name=f"Student {number}")
        other.answers.create(question=first, move="F", grade="best")
        first.homework.withdrawals.create(answered=1)
        drill = Round.objects.create(owner=first.homework.owner, choice={"stage": "heads-up"}, seed=0)
        drill.attempts.create(number=1, spot=first.spot, hand="AA", move="F", answered=drill.created)
    coach = visit(first.homework.private_url)
    for page in (visit("/scenarios/"), visit("/drills/"), visit(CALL).press("#collect"), student, coach):
        with django_assert_max_num_queries(20):
            assert page.reload().status == 200


def notes():
    return list(Question.objects.values_list("note", flat=True))


def note_fields():
    return [f"q{pk}-note" for pk in Question.objects.values_list("pk", flat=True)]


def answer_all(page):
    while page.soup.select("#moves"):
        page = page.submit("#moves", {"answer": "F"}).reload()
    return page


def test_nothing_of_a_solution_shows_before_the_last_answer(coach, stranger):
    eva = enrol(stranger, "Eva")
    answered = eva.submit("#moves", {"answer": "A"})
    again = Page.open(eva.client, f"{Homework.objects.get().get_absolute_url()}?hand={eva.fields('#moves')['hand']}")
    for page in (answered, again):
        assert page.text("#recorded")
        assert not page.soup.select(".grid, #values, .verdict, #coach-note, #moves")
        assert "lunder" not in page.response.text
    assert eva.reload().submit("#moves", {"answer": "A"}).soup.select(".grid")


@pytest.mark.slow
def test_a_dealt_set_asks_each_decision_once(heads_up):
    heads_up({"homework": ""}).submit("#collect", count="10")
    assert len(set(Question.objects.values_list("spot", flat=True))) == 10


@pytest.mark.slow
def test_a_table_with_few_decisions_asks_them_with_other_hands(visit):
    own = visit("/push-fold/drill/?stacks=3000,3000&small_blind=150&big_blind=300&model=chips")
    own.submit("#choice", {"homework": ""}).submit("#collect", count="6")
    assert len(set(Question.objects.values_list("spot", "hand"))) == 6


@pytest.mark.slow
def test_a_preview_shows_the_table_and_the_solution_and_locks_nothing(coach, stranger):
    preview = coach.press("#preview-1", "#q")
    assert preview.text("#question") == "You are BB with A9o. SB: All-in."
    assert preview.text(".verdict strong, #coach-note") == "Best play: Fold Wait for the <b>short</b> stack."
    assert "Your play" not in preview.text("#values")
    second = preview.soup.select_one("#next")["href"]
    assert stranger(second).text(".verdict strong") == "Best play: Call"
    assert not Homework.objects.get().is_closed
    assert stranger(second.replace("/private/", "/private/x")).status == 404


@pytest.mark.slow
def test_an_answered_set_takes_notes_and_a_title_and_can_be_copied(coach, stranger):
    answer_all(enrol(stranger, "Eva"))
    saved = coach.reload().submit("#q", {note_fields()[1]: "Always call.", "title": "Week 1"})
    assert (saved.text("#saving [role=status]"), saved.text("h1")) == ("Your changes are saved.", "Week 1")
    copy = saved.press("#copy-set", "#q")
    assert (copy.text("h1"), copy.text("#results")) == ("Copy of Week 1", "")
    copy.press("#remove-1", "#q")
    kept = [list(each.questions.values_list("hand", "note")) for each in Homework.objects.all()]
    assert kept == [[("AA", "Always call.")], [("A9o", "Wait for the <b>short</b> stack."), ("AA", "Always call.")]]


@pytest.mark.slow
def test_a_page_from_before_the_first_answer_saves_its_notes_but_no_hand(coach, stranger):
    answer_all(enrol(stranger, "Eva"))
    field = note_fields()[1]
    late = coach.submit("#q", {field: "Kept.", field.replace("note", "hand"): "KK"})
    assert "can’t be changed" in late.text("[role=alert]")
    assert (hands()[1], notes()[1]) == ("AA", "Kept.")


@pytest.mark.slow
def test_removing_a_student_frees_the_name_and_the_last_one_opens_the_set(coach, stranger):
    eva = answer_all(enrol(stranger, "Eva"))
    enrol(stranger, "Luis")
    page = coach.reload().submit("#remove-student", student=Student.objects.get(name="Eva").pk)
    assert page.column("results", 1) == ["Luis"]
    assert page.soup.select("#remove-1")
    assert eva.reload().submit("#enrol", name="Eva").text("#count") == "1 / 2"


@pytest.mark.slow
@pytest.mark.parametrize("button", ["#add-more", "#preview-2", "#copy-set"])
def test_leaving_the_form_by_its_buttons_saves_the_notes(coach, button):
    field = note_fields()[1]
    coach.press(button, "#q", **{field: "Always call."})
    assert Homework.objects.last().questions.last().note == "Always call."


@pytest.mark.slow
def test_an_older_tab_saves_only_what_was_changed_in_it(coach):
    first, second = note_fields()
    coach.submit("#q", {first: "Newer", "title": "Week 2", first.replace("note", "hand"): "KK"})
    coach.submit("#q", {second: "Two\r\nlines"})
    assert (notes(), hands(), Homework.objects.get().title) == (["Newer", "Two\nlines"], ["KK", "AA"], "Week 2")


@pytest.mark.slow
def test_two_tabs_that_change_one_note_are_shown_both_texts(coach):
    field = note_fields()[0]
    coach.submit("#q", {field: "Newer"})
    asked = coach.submit("#q", {field: "Mine"})
    assert (asked.status, notes()[0], asked.fields("#q")[field]) == (422, "Newer", "Mine")
    assert "“Newer”" in asked.note(field)
    asked.submit("#q")
    assert notes()[0] == "Mine"


@pytest.mark.slow
def test_a_note_for_a_question_that_was_removed_meanwhile_is_handed_back(coach):
    field = note_fields()[0]
    coach.press("#remove-1", "#q")
    assert coach.submit("#q").status == 200
    asked = coach.submit("#q", {field: "Long thought"})
    assert "“Long thought”" in asked.text("#q .wrong")
    assert asked.submit("#q").status == 200


@pytest.mark.slow
def test_a_new_title_makes_a_new_set(coach, collect):
    collect(hand="KK", title="Bubble")
    collect(hand="QQ", title="Week 2")
    assert [(each.title, each.questions.count()) for each in Homework.objects.all()] == [("Week 2", 1), ("Bubble", 3)]


@pytest.mark.slow
def test_the_private_link_adds_to_its_set_from_another_device(coach, stranger):
    homework = Homework.objects.get()
    phone = stranger(CALL).press("#collect").submit("#collect", hand="22", title="Its own").client
    Page.open(phone, homework.private_url).press("#add-more", "#q")
    Page.open(phone, CALL).press("#collect").submit("#collect", hand="KK")
    assert [each.hand for each in homework.questions.all()] == ["A9o", "AA", "KK"]
    student = stranger(homework.get_absolute_url()).client
    refused = Page.open(student, CALL).press("#collect").submit("#collect", hand="QQ", homework=homework.code)
    assert (refused.status, homework.questions.count()) == (422, 3)


@pytest.mark.slow
def test_students_take_turns_at_one_computer(coach, stranger):
    evas_tab = enrol(stranger, "Eva").submit("#moves", {"answer": "A"}).reload()
    assert evas_tab.text("#student b") == "Eva"
    luis = evas_tab.press("#sign-out", "#student").submit("#enrol", name="Luis")
    evas_tab.submit("#moves", {"answer": "A"})
    assert (luis.text("#student b, #count"), Answer.objects.count()) == ("1 / 2 Luis", 1)
    assert "Eva" not in Page.open(luis.client, "/scenarios/").text("#studies")
    asked = answer_all(luis).press("#sign-out", "#student").submit("#enrol", name="eva")
    assert "began with this name in this browser" in asked.note("name")
    assert asked.press("#return", "#enrol").text("#student b, #count") == "2 / 2 Eva"
    elsewhere = stranger(Homework.objects.get().get_absolute_url()).submit("#enrol", {"return": "yes"}, name="Luis")
    assert "has this name already" in elsewhere.note("name")


@pytest.mark.slow
def test_a_student_who_deletes_everything_leaves_a_line_with_no_name(coach, stranger):
    eva = answer_all(enrol(stranger, "Eva"))
    Page.open(eva.client, "/scenarios/delete/").submit("#delete")
    page = coach.reload()
    assert page.text("#results .withdrawal").endswith("Questions answered: 2.")
    assert ("Eva" in page.text("main"), Answer.objects.count()) == (False, 0)


@pytest.mark.slow
def test_a_name_must_be_visible_and_look_unlike_the_others(coach, stranger):
    for name in ("\u200b", "\u3164", "\u2800 \u200d", "\ufe0f", "..."):
        assert enrol(stranger, name).note("name") == "A name needs a letter or a digit."
    enrol(stranger, "\u202eJosé\u200b")
    for name in ("Jo\u200dsé", "Jose\u0301"):
        assert "has this name already" in enrol(stranger, name).note("name")
    enrol(stranger, "李")
    assert [each.name for each in Student.objects.all()] == ["José", "李"]


@pytest.mark.slow
def test_a_deleted_set_says_so(coach, stranger):
    eva = enrol(stranger, "Eva")
    coach.submit("details form", {"delete": ""})
    for page in (eva.submit("#moves", {"answer": "F"}), eva.reload(), coach.reload()):
        assert (page.status, page.text("h1")) == (404, "There is no such homework")


def _away(*_call):
    raise OperationalError


@pytest.mark.slow
def test_what_is_posted_past_an_addresses_time_can_be_sent_again(coach, rf):
    request_time("slow-pages").charge(client_of(rf.get("/")), 10**9)
    refused = coach.submit("#q", {note_fields()[0]: "Typed with care"})
    assert (refused.status, refused.text("h1")) == (429, "The site is busy")
    cache.clear()
    assert refused.submit("#try-again").status == 200
    assert notes()[0] == "Typed with care"


@pytest.mark.slow
def test_percentages_stay_percentages_once_a_place_has_been_paid(visit):
    table = "stacks=1000,1000&small_blind=50&big_blind=100&payouts=50,30,20&payouts_unit=percent"
    visit(f"/push-fold/?{table}").press("#collect").submit("#collect", hand="AA")
    marked = Question.objects.get().marked("F")
    assert marked.verdict.reason.count("%") == 1
    assert "in prize money" not in marked.verdict.reason


@pytest.mark.slow
def test_what_is_posted_while_the_database_is_away_can_be_sent_again(coach, visit, stranger):
    posts = [
        (coach, "#q", {note_fields()[0]: 'Two\r\n"lines"'}),
        (visit(CALL).press("#collect"), "#collect", {"hand": "KK", "note": "Third"}),
        (stranger(Homework.objects.get().get_absolute_url()), "#enrol", {"name": "Eva"}),
    ]
    for page, form, typed in posts:
        with transaction.atomic(), connection.execute_wrapper(_away):  # a failed write spoils the test's transaction
            refused = page.submit(form, typed)
        assert (refused.status, refused.text("h1")) == (503, "The database is away")
        assert refused.submit("#try-again").status == 200
    assert (notes(), Student.objects.get().name) == (['Two\n"lines"', "", "Third"], "Eva")


@pytest.mark.slow
def test_a_form_whose_solve_is_not_done_comes_back_to_be_sent_again(heads_up, worker, monkeypatch):
    monkeypatch.setattr(collecting, "_PATIENCE_SECONDS", 0)
    worker.is_paused = True
    waiting = heads_up({"homework": ""}).submit("#collect", count="3", title="Blinds")
    assert "goes on by itself" in waiting.text("#still-solving")
    assert not Homework.objects.exists()
    worker.work()
    waiting.submit("#collect")
    assert (Homework.objects.get().title, len(hands())) == ("Blinds", 3)
