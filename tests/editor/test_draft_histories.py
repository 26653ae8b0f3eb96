"""Random histories of edits, Undo, Redo, reloads, a second tab and a colleague who publishes.

These rules hold throughout: an unfinished item or an outdated translation is never exported, no
work is lost, nobody's published work is overwritten without a warning, and half an upload makes no
editor an old copy.
"""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from editor.model.drafts.draft import Draft
from editor.model.drafts.draft_format import draft_to_text
from editor.model.drafts.pending import PendingImport, PendingPhoto
from editor.model.publish.manifest import Manifest, Standing
from editor.model.shop import edits, unfinished
from editor.model.shop.languages import with_other_languages
from tea_memory.images.folder import KnownFiles, Picture
from tea_memory.problems import Problems
from tea_memory.shop.config_reader import ConfigReader
from tea_memory.shop.languages import languages_of
from tea_memory.shop.offers.checks import check_translations
from tea_memory.site.prepared import short_hash
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from tests.support.drafts import read_draft

FIRST = ShopSource(
    Document(
        'name = "Leaf"\neditor = "back-room-of-the-leaf"\nlanguages = ["en", "fr"]\n'
        '[[reward]]\nmessage = "Pot"\nid = "pot"\n'
        '[stamps]\nid = "card"\nmessage = { en = "0", fr = "0" }\n'
    ),
    {},
)
PRIZE = ("stamps", "message")
TABS = st.sampled_from([0, 1])


def colleagues_work(source):
    """The colleague alone writes this key, and adds to it each time."""
    return source.document.get(("link_tags",))


def errors_in(source):
    problems = Problems()
    config = ConfigReader(source.document.data, KnownFiles({}), problems).read()
    check_translations(problems, config, languages_of(source.document))
    return problems.errors


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.live, self.numbers, self.zips = FIRST, count(), []
        self.tabs = [Draft(FIRST), Draft(FIRST)]
        self.stored = draft_to_text(self.tabs[0].stored)

    def save(self, tab):
        self.stored = draft_to_text(self.tabs[tab].stored)
        other = self.tabs[1 - tab]
        other.adopt(read_draft(self.stored))
        assert other.source == self.tabs[tab].source

    def last_offer(self, tab):
        return "reward", len(self.tabs[tab].source.document.listed("reward")) - 1

    @rule(tab=TABS, key=st.sampled_from(["message", "until"]), typed=st.lists(st.integers(0, 2)))
    def type_in_a_field(self, tab, key, typed):
        draft, place = self.tabs[tab], (*self.last_offer(tab), key)
        values = {
            "message": [None, "Free teapot", "Cake"],
            "until": [None, "2099-01-01", unfinished.UNFINISHED_DAY],
        }
        before = draft.source
        for choice in typed[:3]:
            value = values[key][choice]
            draft.change(unfinished.with_typed(draft.before_typing_in(place), place, value), place)
            assert (draft.source.document.get(place) or None) == value
        draft.stop_typing()
        if draft.source != before:  # All that was typed is one step.
            draft.undo()
            assert draft.source == before
            draft.redo()
        self.save(tab)

    @rule(tab=TABS, lang=st.sampled_from(["en", "fr"]))
    def reword_the_cards_prize(self, tab, lang):
        """The French is a true translation when it has the English's number."""
        draft = self.tabs[tab]
        written = draft.source.document.get(PRIZE)
        words = str(next(self.numbers) + 1) if lang == "en" else written["en"]
        draft.change(unfinished.with_typed(draft.source, PRIZE, written | {lang: words}))
        self.save(tab)

    @rule(tab=TABS, others=st.sampled_from([[], ["fr"], ["de", "fr"]]))
    def choose_languages(self, tab, others):
        self.tabs[tab].change(with_other_languages(self.tabs[tab].source, others))
        self.save(tab)

    @precondition(lambda self: self.zips)
    @rule(choice=st.integers(0, 5))
    def upload_only_the_game(self, choice):
        uploaded = self.zips[choice % len(self.zips)]
        release = {"source": uploaded.version, "editor": short_hash(b"back-room-of-the-leaf")}
        expected = Standing.CURRENT if uploaded == self.live else Standing.BEHIND
        assert Manifest(self.live).standing(release) is expected
        assert all(tab.is_being_uploaded(uploaded.version) for tab in self.tabs)

    @rule(tab=TABS)
    def add_an_offer(self, tab):
        draft = self.tabs[tab]
        draft.change(unfinished.with_new_offer(draft.source, f"new-{next(self.numbers)}"))
        self.save(tab)

    @rule(tab=TABS)
    def add_a_campaigns_prize(self, tab):
        draft, id = self.tabs[tab], f"cup-{next(self.numbers)}"
        source = draft.source
        if not source.document.listed("campaign"):
            days = {"from": "2099-12-01", "until": "2099-12-24"}
            source = edits.with_added(source, "campaign", {"id": "advent", **days})
        place = ("campaign", 0, "reward", len(source.document.listed("campaign", 0, "reward")))
        source = unfinished.with_new_prize(source, 0, id)
        draft.change(unfinished.with_typed(source, (*place, "message"), id))
        self.save(tab)

    @rule(tab=TABS)
    def leave_the_screen(self, tab):
        def prizes():
            offers = self.tabs[tab].source.document.listed("reward")
            filled = ((offer.get("message") or None, offer.get("until")) for offer in offers)
            return [each for each in filled if any(each)]

        before = prizes()
        self.tabs[tab].drop_blank_items()
        assert prizes() == before
        self.save(tab)

    @rule(tab=TABS)
    def undo(self, tab):
        draft = self.tabs[tab]
        if draft.can_undo:
            before = draft.snapshot
            draft.undo()
            draft.redo()
            assert draft.snapshot == before
            draft.undo()
            self.save(tab)

    @rule(tab=TABS)
    def redo(self, tab):
        if self.tabs[tab].can_redo:
            self.tabs[tab].redo()
            self.save(tab)

    @rule(tab=TABS)
    def start_again(self, tab):
        self.tabs[tab].set_live(self.live)
        self.tabs[tab].start_again()
        assert not self.tabs[tab].is_out_of_date
        self.save(tab)

    @rule(tab=TABS)
    def receive_a_photo_and_tick_a_product(self, tab):
        draft, name = self.tabs[tab], f"{next(self.numbers)}.jpg"
        draft.photos += (PendingPhoto(name, Picture(name, name)),)
        draft.importing = PendingImport("a.csv", "v", fetched={name: Picture(name, name)})
        draft.tick_products({name: False})
        self.save(tab)

    @rule(tab=TABS)
    def reload(self, tab):
        before = self.tabs[tab]
        after = self.tabs[tab] = Draft(self.live, read_draft(self.stored))
        had_edits = before.source.version != read_draft(self.stored).snapshot.base
        assert after.source == before.source or (not had_edits and after.source == self.live)
        assert (after.photos, after.importing) == (before.photos, before.importing)
        self.save(tab)

    @rule()
    def a_colleague_publishes(self):
        self.live = edits.with_values(self.live, {("link_tags",): f"v={next(self.numbers)}"})
        self.zips.clear()

    @rule(tab=TABS)
    def download(self, tab):
        draft = self.tabs[tab]
        draft.set_live(self.live)
        reverts = colleagues_work(draft.source) != colleagues_work(self.live)
        assert draft.is_out_of_date == reverts
        if not reverts and not errors_in(draft.source):
            for offer in draft.source.document.listed("reward"):
                assert offer["message"] and offer.get("until") != unfinished.UNFINISHED_DAY
            if "fr" in languages_of(draft.source.document):
                assert len(set(draft.source.document.get(PRIZE).values())) == 1
            draft.note_download(draft.snapshot)
            self.zips.append(draft.source)
        self.save(tab)

    @precondition(lambda self: self.zips)
    @rule(choice=st.integers(0, 5))
    def upload_a_zip(self, choice):
        self.live = self.zips[choice % len(self.zips)]

    @invariant()
    def the_tabs_agree(self):
        assert self.tabs[0].source == self.tabs[1].source


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=150, stateful_step_count=30)
