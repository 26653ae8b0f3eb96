"""Fakes of a browser's storage, clock and tabs, for testing game/ without a browser."""

from datetime import date
from random import Random

from game.days import Now
from game.entry import open_link, take_in_records
from game.play import transfer
from game.play.player import Player
from game.play.session import Finished, Session
from game.play.simon import Simon
from game.rewards.offers import Where
from game.rewards.wallet_changes import use_ticket
from game.setup.choices import Mode
from game.setup.host_request import HostRequest
from game.storage.parsers import checksum
from game.storage.records import Records

MODES = [mode.value for mode in Mode]


def teas(names):
    return [{"id": name, "name": name} for name in names]


def offer(code, **changes):
    """An offer as the page gets it. The id and the message default to the code."""
    message = changes.get("message", code)
    texts = dict.fromkeys(("link", "terms", "qr"), "")
    limits = [
        "valid_days",
        "within_moves",
        "within_seconds",
        "stars",
        "stamps",
        "start",
        "until",
        "where",
        "prize_file",
    ]
    named = {"id": code or message, "code": code, "message": message, "teaser": message}
    known_by = {"text_hash": checksum(code, message), "former_names": []}
    return texts | dict.fromkeys(limits) | named | known_by | {"repeat": "always"} | changes


def stamp_card(days, **changes):
    return offer("FREE", stamps=days, **changes)


def on_its_day(code, day, **changes):
    days = {"start": day, "until": day, "campaign": "advent"}
    return offer(code, repeat="never", valid_days=7, **days | changes)


def calendar(days, teas=()):
    """The `campaigns` of a shop with one calendar, whose first doors have `teas`."""
    doors = dict.fromkeys(days) | dict(zip(days, teas, strict=False))
    plain = {"id": "advent", "title": "", "weekdays": [], "look": "", "featured": []}
    return [plain | {"start": days[0], "until": days[-1], "doors": doors}]


def shop(**changes):
    return {
        "id": "",
        "url": "",
        "puzzle_seed": "",
        "pairs": 6,
        "rotate": False,
        "delay": 1000,
        "games": ["pairs", "simon"],
        "modes": list(MODES),
        "decks": {"teas": teas("ABCDEFGHIJKLMNOPQR"), "few": teas("XYZ")},
        "rewards": [],
        "sizes": [2, 6, 8, 10, 18],
        "stamps": None,
    } | changes


class Device:
    def __init__(self, day="2026-03-01", seed=0, where="online", **changes):
        self.storage, self.shop, self.where = {}, shop(**changes), Where(where)
        self.day, self.minute, self.ticks = day, 12 * 60, 0
        self.rng = Random(seed)

    @property
    def today(self):
        return date.fromisoformat(self.day)

    @property
    def now(self):
        days = (self.today - date(1970, 1, 1)).days
        return Now(self.today, self.minute, self.ticks, days * 24 * 60 + self.minute)

    def open(self, folder="/", **request):
        return Tab(self, HostRequest(**request), folder)


class Tab:
    def __init__(self, device, request, folder):
        self.device = device
        address = folder if "//" in folder else f"https://shop.example{folder}"
        records = Records(device.storage, device.shop["id"] or address)
        take_in_records(records, device.storage, device.shop, address, device.today)
        self.player = Player(
            device.shop, request, records, True, device.today, device.where, address
        )
        self.results, self.wallet = self.player.results, self.player.wallet
        self.session = Session(self.player, device.rng, device.now)
        self.simon = Simon(self.player, device.rng)
        self.finished = []
        self.do("set_active", is_active=True)

    @property
    def tickets(self):
        return self.wallet.tickets(self.device.today)

    @property
    def stamps(self):
        return list(map(str, self.wallet.stamps(self.device.today)))

    @property
    def prizes(self):
        """The messages of the tickets that the game on the table has won."""
        return [ticket.words.message for ticket in self.session.prizes(self.device.now)]

    @property
    def link(self):
        return transfer.pack(self.player)

    def take(self, address):
        arrival = open_link(self.player, address, self.device.today)
        self.save()
        return arrival

    def use(self, ticket):
        use_ticket(self.wallet, ticket.id, self.device.now)
        self.save()

    @property
    def deal(self):
        return self.session.deal

    @property
    def game(self):
        return self.deal.game

    def save(self):
        for key, text in self.player.records.changes.items():
            self.device.storage[key] = text
            if text is None:
                del self.device.storage[key]
        self.player.records.changes.clear()

    def do(self, action, *arguments, **named):
        events = getattr(self.session, action)(*arguments, now=self.device.now, **named)
        self.save()
        self.finished += [(self.deal, e.earned) for e in events if isinstance(e, Finished)]
        return events

    def turn(self, *positions):
        return [event for position in positions for event in self.do("turn", position)]

    def miss(self):
        down = [n for n in range(len(self.game.layout)) if not self.game.is_face_up(n)]
        self.turn(
            down[0], next(n for n in down if self.game.layout[n] != self.game.layout[down[0]])
        )

    def win(self, misses=0):
        """Wins the game, and returns what the win earned, or None if it was not counted."""
        for _ in range(misses):
            self.miss()
            self.do("advance")
        game, before = self.game, len(self.finished)
        up = [game.layout[n] for n in game.showing]
        down = (n for n in range(len(game.layout)) if not game.is_face_up(n))
        self.turn(*sorted(down, key=lambda n: (game.layout[n] not in up, game.layout[n])))
        return self.finished[-1][1] if self.finished[before:] else None
