"""Wins, uses, links, clocks and a shop's edits in any order, against a plain model."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.support.playing import Device, offer, stamp_card

FIRST, LONG_AGO = date(2026, 3, 1), "2020-01-01"
KINDS = {
    "pot": {"code": "", "stars": 3, "repeat": "never", "valid_days": 4},
    "cup": {"code": "", "stars": 2, "repeat": "daily"},
    "ten": {"code": "", "valid_days": 2},
    "tin": {"code": "TEA", "within_moves": 3, "repeat": "daily", "valid_days": 6},
    "bun": {"code": "TEA", "within_moves": 5, "repeat": "never"},
    "jar": {"code": "JAR", "repeat": "never"},
    "mug": {"code": "JAR2", "within_moves": 4},
}
PHONES, TABS, OFFERS = st.integers(0, 2), st.integers(0, 1), st.sampled_from(list(KINDS))
CARD = 3


@dataclass(frozen=True)
class Prize:
    kind: str
    which: object  # equal for two wins of an offer that was not edited between them
    day: date
    last_day: date | None


@dataclass
class Knows:
    prizes: set = field(default_factory=set)
    shown: set = field(default_factory=set)  # the prizes that this phone must be able to show
    used: set = field(default_factory=set)
    stamps: set = field(default_factory=set)

    def ticket(self, prize):
        """Returns a value that is equal for two wins that count as one."""
        repeat = KINDS[prize.kind].get("repeat")
        same = {"never": prize.kind, "daily": (prize.kind, prize.day)}
        return same.get(repeat, prize.which)

    def is_live(self, prize, listed, today):
        if prize.last_day:
            return today <= prize.last_day
        listing = listed.get(prize.kind)
        if listing and listing["valid_days"] and str(prize.day) <= (listing["until"] or "9"):
            return (today - prize.day).days < listing["valid_days"]
        return bool(listing) and str(today) <= (listing["until"] or "9")

    def meet(self):
        used = {self.ticket(prize) for prize in self.prizes if prize.which in self.used}
        self.used |= {prize.which for prize in self.prizes if self.ticket(prize) in used}


class Phones(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.given = {name: {} for name in KINDS}  # the keys that an offer keeps from then on
        self.listed = {name: self.listing(name) for name in ("pot", "tin", "ten")}
        self.phones = [Device(str(FIRST), n, pairs=2, stamps=stamp_card(CARD)) for n in range(3)]
        self.knows = [Knows() for _ in self.phones]
        self.links, self.true_ids, self.wins = [], {}, 0
        self.tabs = []
        self.publish()
        self.tabs = [[phone.open(), phone.open()] for phone in self.phones]

    def listing(self, name, draft=0, **changes):
        return offer(
            **KINDS[name] | {"id": name, "message": f"{name} {draft}"} | self.given[name] | changes
        )

    def publish(self):
        for phone, knows in zip(self.phones, self.knows, strict=True):
            phone.shop["rewards"] = list(self.listed.values())
            knows.meet()
        for tab in (tab for tabs in self.tabs for tab in tabs):
            tab.player.set_page_data(tab.device.shop, tab.device.today)
            tab.save()

    @rule(name=OFFERS)
    def add_or_remove(self, name):
        if not self.listed.pop(name, None):
            self.listed[name] = self.listing(name)
        self.publish()

    @rule(name=OFFERS)
    def move_to_the_end(self, name):
        if name in self.listed:
            self.listed[name] = self.listed.pop(name)
            self.publish()

    @rule(
        name=OFFERS,
        draft=st.integers(0, 2),
        dates=st.sampled_from([{}, {"until": "2026-03-05"}, {"valid_days": 1}, {"valid_days": 9}]),
    )
    def reword_and_redate(self, name, draft, dates):
        if name in self.listed:
            self.listed[name] = self.listing(name, draft, **dates)
            self.publish()

    @rule(name=OFFERS, stars=st.sampled_from([3, 2, None]), start=st.sampled_from(["", LONG_AGO]))
    def change_the_limits(self, name, stars, start):
        if name in self.listed:
            self.listed[name] |= {"stars": stars, "within_moves": None, "start": start}
            self.publish()

    @rule(name=OFFERS)
    def change_the_code(self, name):
        if name in self.listed:
            self.given[name]["code"] = name
            self.listed[name] |= {
                "code": name,
                "text_hash": f"{name} {self.listed[name]['message']}",
            }
            self.publish()

    @rule(number=PHONES, days=st.sampled_from([1, 1, 2, -1, -3]))
    def change_the_clock(self, number, days):
        self.phones[number].day = str(self.phones[number].today + timedelta(days))

    @rule()
    def tomorrow(self):
        for number in range(3):
            self.change_the_clock(number, 1)

    @rule(number=PHONES, side=TABS)
    def reload(self, number, side):
        self.tabs[number][side] = self.phones[number].open()

    @rule(number=PHONES, side=TABS, misses=st.integers(0, 5))
    def win(self, number, side, misses):
        tab, knows, today = self.tabs[number][side], self.knows[number], self.phones[number].today
        latest = max({today, *knows.stamps, *(prize.day for prize in knows.prizes)})
        name = self.due(knows, 2 + misses, today, latest)
        tab.do("new_game")
        tab.win(misses)
        assert [m.split()[0] for m in tab.prizes if m != "FREE"] == [name] * bool(name)
        if latest == today:
            knows.stamps.add(today)
        if name:
            listing = self.listed[name]
            self.wins += 1
            day = {"never": None, "daily": today, "always": self.wins}
            which = name, day[listing["repeat"]]
            last_day = date.fromisoformat(listing["until"]) if listing["until"] else None
            if listing["valid_days"]:
                last_day = today + timedelta(listing["valid_days"] - 1)
            prize = Prize(name, which, today, last_day)
            knows.prizes.add(prize), knows.shown.add(prize)
            self.true_ids[tab.deal.prizes[0]] = which

    def due(self, knows, moves, today, latest):
        for name, listing in self.listed.items():
            limit = listing["within_moves"] or {3: 4, 2: 6, None: 99}[listing["stars"]]
            days = {prize.day for prize in knows.prizes if prize.kind == name}
            is_closed = {
                "always": False,
                "daily": today in days or latest > today,
                "never": bool(days),
            }[listing["repeat"]]
            if moves <= limit and str(latest) <= (listing["until"] or "9") and not is_closed:
                return name
        return None

    @rule(number=PHONES, side=TABS, choice=st.integers(0, 9))
    def use(self, number, side, choice):
        tab = self.tabs[number][side]
        if valid := [ticket for ticket in tab.tickets if ticket.state == "valid"]:
            ticket = valid[choice % len(valid)]
            tab.use(ticket)
            self.knows[number].used |= {
                self.true_ids.get(win.id, win.stamps) for win in ticket.wins
            }

    @rule(number=PHONES, side=TABS)
    def make_a_link(self, number, side):
        self.links.append((self.tabs[number][side].link, deepcopy(self.knows[number])))

    @precondition(lambda self: self.links)
    @rule(number=PHONES, side=TABS, choice=st.integers(0, 9))
    def open_a_link(self, number, side, choice):
        address, theirs = self.links[choice % len(self.links)]
        knows, today = self.knows[number], self.phones[number].today
        self.tabs[number][side].take(address)
        due = {prize for prize in theirs.prizes if (prize.day - today).days <= 1}
        knows.prizes |= due
        knows.used |= theirs.used
        knows.meet()
        listed = {prize for prize in due if prize.kind in self.listed}
        knows.shown |= {prize for prize in listed if knows.is_live(prize, self.listed, today)}
        knows.stamps |= {day for day in theirs.stamps if (day - today).days <= 1}

    @invariant()
    def nothing_is_lost_invented_revived_or_won_twice(self):
        for phone, tabs, knows in zip(self.phones, self.tabs, self.knows, strict=True):
            today, tickets = phone.today, tabs[0].tickets
            assert tickets == tabs[1].tickets
            valid = {
                self.true_ids.get(win.id, win.stamps): ticket.words.message.split()[0]
                for ticket in tickets
                if ticket.state == "valid"
                for win in ticket.wins
            }
            assert not valid.keys() & knows.used
            earned = {prize.which: prize.kind for prize in knows.prizes}
            assert all(earned.get(which) == name for which, name in valid.items() if name != "FREE")
            for prize in knows.shown:
                is_live = knows.is_live(prize, self.listed, today)
                assert prize.which in valid or prize.which in knows.used or not is_live
            counts_as = {prize.which: knows.ticket(prize) for prize in knows.prizes}
            held = [
                {counts_as[self.true_ids[w.id]] for w in t.wins} for t in tickets if not t.is_card
            ]
            assert sum(map(len, held)) == len(set().union(*held))
            cards = [t for t in tabs[0].wallet.all_tickets(today) if t.is_card]
            on_cards = {day for card in cards for day in card.win.stamps}
            free = set(tabs[0].wallet.stamps(today))
            assert free | on_cards >= knows.stamps >= free
            unused = [day for card in cards if not card.used for day in card.win.stamps]
            assert len(unused) == len(set(unused))


TestPhones = Phones.TestCase
TestPhones.settings = settings(max_examples=120, stateful_step_count=70, phases=[Phase.generate])
