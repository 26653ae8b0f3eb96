"""A shop that has planned a year, for tests of campaigns."""

TEAS = "".join(
    f'[[tea]]\nname = "{name}"\nlink = "https://shop.example/products/{name}"\n'
    for name in "ABCDEFGH"
)
STANDING = '[[reward]]\nid = "ten"\nmessage = "A tenth off"\ncode = "TEN"\n'


def campaign(id, first, last, keys="", prize='message = "Two for one"\ncode = "LOVE2"'):
    days = f'[[campaign]]\nid = "{id}"\nfrom = {first}\nuntil = {last}\n{keys}\n'
    return f'{days}[[campaign.reward]]\nid = "cup"\n{prize}\n' if prize else days


VALENTINE = campaign(
    "valentine", "2027-02-08", "2027-02-14", 'title = "Valentine’s week"\nlook = "hearts"'
)
ADVENT = campaign(
    "advent",
    "2027-12-01",
    "2027-12-04",
    """title = "Advent"
look = "snow"
doors = [
  { tea = "H", prize = "cup" },
  { tea = "G", prize = "cup", code = "DOOR2" },
  { tea = "A" },
  { prize = "cup", day = 2027-12-04 },
]""",
    'message = "A cup of {tea}"\ncode = "CUP27"\nvalid_days = 7\nlink_to_tea = true',
)
OLD_CALENDAR = "".join(
    f'# Day {day}\n[[reward]]\nmessage = "A cup of {{tea}}"\ncode = "{code}"\nrepeat = "never"\n'
    f"valid_days = 7\nfrom = 2027-12-0{day}\nuntil = 2027-12-0{day}\n"
    for day, code in ((1, "CUP"), (2, "CUP"), (5, "POT"))
) + (TEAS + "featured_on = [2027-06-01, 2027-12-01, 2027-12-02, 2027-12-03, 2027-12-05]\n")
