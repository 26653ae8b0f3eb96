"""A customer's actions, each in a new tab. A day is "MM-DD" in 2026, or a full ISO date."""

from game.play.transfer import TransferNotice


def on(device, day):
    if day:
        device.day = day if len(day) > 5 else f"2026-{day}"
    return device


def win(device, day=None, misses=0, **request):
    tab = on(device, day).open(**request)
    tab.win(misses)
    return tab.prizes


def held(device, day=None):
    return [(ticket.words.message, ticket.state) for ticket in on(device, day).open().tickets]


def last_days(device):
    return [str(ticket.last_day)[5:] for ticket in device.open().tickets]


def use(device):
    tab = device.open()
    tab.use(tab.tickets[0])


def move(source, target):
    """Opens one phone's link on another. Returns whether it added anything, and ticket news."""
    arrival = target.open().take(source if isinstance(source, str) else source.open().link)
    return arrival and (
        arrival.added,
        {TransferNotice(k).name: len(v) for k, v in arrival.notices.items()},
    )
