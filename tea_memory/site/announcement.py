"""Decides what a poster, a picture or an e-mail says: one campaign, or else the standing offers."""

from datetime import date
from typing import NamedTuple

from game.rewards.offers import Offer
from game.setup.campaigns import Campaign, running_on
from tea_memory.schema import links
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.listing import TEA_BLANK, ListedOffer
from tea_memory.shop.offers.winnable import day_to_win
from tea_memory.texts import catalogue, locales
from tea_memory.texts.codes import without_codes
from tea_memory.texts.translated import localise

NEAR_DAYS = 45
LONGEST_TERMS = 400  # letters
MAX_DAYS_WITHOUT_YEAR = 364  # days ahead


class Line(NamedTuple):
    prize: str
    condition: str = ""
    terms: str = ""


def coming_campaigns(shop: BuiltShop, today: date) -> list[Campaign]:
    return sorted((each for each in shop.campaigns if each.until >= today), key=lambda c: c.start)


def usual_campaign(shop: BuiltShop, today: date) -> Campaign | None:
    """What to announce unless the shop chooses: a campaign under way, or the standing offers.

    A shop that has none of those announces a campaign that is near.
    """
    under_way = [each for each in shop.campaigns if each.covers(today)]
    near = [c for c in coming_campaigns(shop, today) if (c.start - today).days <= NEAR_DAYS]
    has_standing = any(not offer.campaign for offer in shop.promotion.offers_here)
    preferred = [*running_on(under_way, today), *under_way, *([] if has_standing else near)]
    return next(iter(preferred), None)


class Announcement:
    """No part of it has a code, or the tea of a day to come."""

    def __init__(self, shop: BuiltShop, today: date, campaign: Campaign | None) -> None:
        self.shop, self._today, self._campaign = shop, today, campaign
        self.text = catalogue.texts_of(shop.page)
        self._codes = [offer.words.code for offer in shop.offers]
        self.name = without_codes(shop.page["name"], self._codes)
        self.look = campaign.look if campaign else ""
        self.title = self._title(campaign) if campaign else ""
        self.dates = self._dates(campaign) if campaign else ""
        self.lines = [Line(self.text("game_closed"))] if shop.config.closed else self._lines()

    def address(self, source: str) -> str:
        campaign_id = self._campaign.id if self._campaign else ""
        tags = links.campaign_tags(self.shop.config.link_tags, campaign_id)
        return links.from_source(self.shop.public_address, source, tags)

    def _title(self, campaign: Campaign) -> str:
        title = campaign.title or (self.text("calendar") if campaign.doors else "")
        return without_codes(title, self._codes)

    def _dates(self, campaign: Campaign) -> str:
        first, last = self._day(campaign.start), self._day(campaign.until)
        if first == last:
            return first
        (number, _, month), (_, _, last_month) = first.partition(" "), last.partition(" ")
        if month == last_month and number.rstrip(".").isdecimal():
            first = number
        days_with_a_prize = {o.only_day for _, o in self._offers(since=campaign.start)}
        is_daily = len(days_with_a_prize - {None}) > (campaign.until - campaign.start).days
        span = self.text("poster_run" if is_daily else "announce_days", first=first, last=last)
        names = [locales.weekday_name(self.shop.page["lang"], each) for each in campaign.weekdays]
        return " · ".join(filter(None, [span, ", ".join(names)]))

    def _offers(self, since: date) -> list[tuple[ListedOffer, Offer]]:
        """Returns the rewards that can be won online, the soonest first."""
        promotion, own_id = self.shop.promotion, self._campaign.id if self._campaign else None
        own = [each for each in self.shop.written_offers if each[1].campaign == own_id]
        days = [(day_to_win(promotion, offer, since), listed, offer) for listed, offer in own]
        winnable = [(day, listed, offer) for day, listed, offer in days if day and not offer.stamps]
        return [each[1:] for each in sorted(winnable, key=lambda each: each[0])]

    def _lines(self) -> list[Line]:
        """What can be won now comes before what is still to come."""
        offers = self._offers(self._today)
        later = [e for e in offers if not self._campaign and (e[1].start or date.min) > self._today]
        card = [each for each in self.shop.written_offers if each[1].stamps]
        ordered = [*(each for each in offers if each not in later), *card, *later]
        return list(dict.fromkeys(self._line(*each) for each in ordered))

    def _line(self, listed: ListedOffer, offer: Offer) -> Line:
        text, prize = self.text, offer.teaser
        if listed.names_its_tea:
            message = localise(listed.keys.message, self.shop.page["lang"])
            prize = without_codes(message.replace(TEA_BLANK, text("tea_unnamed")), self._codes)
        terms = without_codes(offer.words.terms, self._codes)
        terms = terms if len(terms) <= LONGEST_TERMS else text("poster_terms")
        task = offer.task(self.shop.page["pairs"], text)
        return Line(prize, task if offer.campaign else self._with_dates(task, offer), terms)

    def _with_dates(self, condition: str, offer: Offer) -> str:
        text = self.text
        if offer.only_day:
            return text("offer_on", condition=condition, date=self._day(offer.only_day))
        if offer.until:
            condition = text("offer_until", condition=condition, date=text.day(offer.until))
        if offer.start:
            condition = text("offer_from", condition=condition, date=text.day(offer.start))
        return condition

    def _day(self, day: date) -> str:
        is_far = (day - self._today).days > MAX_DAYS_WITHOUT_YEAR
        return locales.spell_day(self.shop.page["lang"], day, with_year=is_far)
