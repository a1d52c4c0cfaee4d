"""The tribes in words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.tzolkin.expansion.components import PLACED_BEFORE_PICKING
from engine.tzolkin.expansion.state import Fate, customs_of
from engine.tzolkin.model import components as base
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.wording.glossary import prophecies
from engine.vocabulary import counted

NAMES = {
    "ah_chuy_kak": "Ah Chuy Kak",
    "ahau_chamahez": "Ahau Chamahez",
    "ahmakiq": "Ahmakiq",
    "bacab": "Bacab",
    "balam": "Balam",
    "cit_bolon_tum": "Cit-Bolon-Tum",
    "huracan": "Huracan",
    "itzamna": "Itzamna",
    "ixtab": "Ixtab",
    "vacub_caquix": "Vacub-Caquix",
    "xaman_ek": "Xaman Ek",
    "yaluk": "Yaluk",
    "yumkaax": "Yumkaax",
}


class Gift(NamedTuple):
    brief: str
    """A summary that is enough to choose a tribe by."""
    fine_print: str


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def figure(fate: Fate, word: Callable[[Customs], str]) -> str:
    """Format a number that holds all game, adding in brackets its value under the prophecy."""
    usual, now = word(customs_of(replace(fate, prophecy=""))), word(customs_of(fate))
    return usual if now == usual else f"{usual} ({now} under {prophecies.NAMES[fate.prophecy]})"


def ration_text(fate: Fate) -> str:
    return figure(fate, lambda customs: f"{customs.ration()} corn")


def level_prices(customs: Customs) -> str:
    return f"{listed(map(customs.advance_price, range(base.TOP_LEVEL)))} blocks"


def bonus_price(customs: Customs) -> str:
    return counted(customs.advance_price(base.TOP_LEVEL), "block")


def _dearest_space(customs: Customs) -> str:
    small, big = (
        customs.space_price(Space(gear, customs.last_space(gear)), ())
        for gear in (Gear.PALENQUE, Gear.CHICHEN_ITZA)
    )
    return f"{small} corn at most" if big == small else f"{big} at Chichen Itza"


def gift(fate: Fate) -> Gift:
    """Describe the fate's tribe, with the numbers that hold under its prophecy."""
    customs = customs_of(fate)
    uses = customs.uses_a_turn()
    prices = ", ".join(f"{block} {corn}" for block, corn in customs.sale_prices().items())
    small_end, big_end = customs.last_space(Gear.PALENQUE), customs.last_space(Gear.CHICHEN_ITZA)
    covered_ration = figure(fate, lambda rules: f"{rules.ration() - base.RATION} corn")
    return {
        "ah_chuy_kak": Gift(
            f"After placing {PLACED_BEFORE_PICKING} or more workers on gears, you may "
            "also pick up one that was there before.",
            "The start space and quick spaces do not count. The pick-up ends your placing, and "
            "comes before the calendar pile and any quick action.",
        ),
        "ahau_chamahez": Gift(
            f"{'Once' if uses == 1 else f'{uses} times'} a turn, pay {customs.step_up_fee()} "
            "corn to do the action one space above the worker you pick up.",
            "Above a gear's last action lies its free choice. At Chichen Itza this adds to "
            "Theology 1. Type it as `pick Y2 up`.",
        ),
        "ahmakiq": Gift(
            "You may pass: end a turn without moving any worker.",
            "You may beg first. Since you never have to place, you are never made to beg and the "
            "gods never take pity on you.",
        ),
        "bacab": Gift(
            f"You begin every turn with at least {customs.least_corn()} corn, and begging "
            f"brings you to {customs.beggar_corn()}.",
            "The corn that begins a turn angers no god, and does not come before feeding. You may "
            f"beg whenever you hold less than {customs.beggar_corn()}.",
        ),
        "balam": Gift(
            "Doing a lower action than your worker's space costs no corn, and earns you "
            f"{-customs.step_down_fee(1, has_free_choice=False)}.",
            "It earns the same however far down you go, and from a free-choice space too. The corn "
            "comes first, so it can pay for the action.",
        ),
        "cit_bolon_tum": Gift(
            f"The highest space you take in a turn costs {figure(fate, _dearest_space)}, and "
            "your workers ride one space further.",
            f"The extra space, {small_end} on a small gear and {big_end} at Chichen Itza, is a "
            "free choice. The extra corn for several workers is not reduced. It is your worker on "
            f"{small_end - 1}, or on {big_end - 1} at Chichen Itza, that forbids turning the gears "
            "two days.",
        ),
        "huracan": Gift(
            "Your workers may act as if on the paired gear: Palenque with Yaxchilan, Tikal with "
            "Uxmal.",
            "Each worker still does one action, and stepping down costs the same on either gear. "
            "Chichen Itza has no pair. Type it as `pick P4 Y4`.",
        ),
        "itzamna": Gift(
            f"Technology levels cost {figure(fate, level_prices)}, and "
            "at the top of a track you choose any track's bonus.",
            f"A bonus still costs {figure(fate, bonus_price)}. You "
            "need no level in the track whose bonus you take.",
        ),
        "ixtab": Gift(
            f"You keep {customs.wealth_kept()} wealth tiles, then step down once in a temple.",
            "You choose the temple when everyone's tiles are shown, before the first turn.",
        ),
        "vacub_caquix": Gift(
            "Once a turn you may skip a gear's lowest free space, and place on the next.",
            "You pay for the space you take. The one you skipped stays shut to you until your "
            "turn ends. Type it as `place P skip`.",
        ),
        "xaman_ek": Gift(
            f"Once a turn you may sell one block for corn: {prices}.",
            "Sell before, between or after your workers' moves, but not within an action or "
            "while a Food Day is held. You may still beg after selling.",
        ),
        "yaluk": Gift(
            f"You start with {customs.starting_workers()} workers. Each eats {ration_text(fate)}, "
            f"or costs you {-customs.starving_vp()} VP. One that a farm covers still eats "
            f"{covered_ration}.",
            "A Granary saves corn as it does for anyone. You can have no more than "
            f"{base.MAX_WORKERS} workers.",
        ),
        "yumkaax": Gift(
            f"Placing 2 to 6 workers in a turn costs you only "
            f"{listed(customs.surcharges()[2:])} corn extra.",
            f"For everyone else it is {listed(base.SURCHARGE[2:])}.",
        ),
    }[fate.tribe]


def tribe_text(fate: Fate) -> str:
    return f"{NAMES[fate.tribe]}: {gift(fate).brief}"
