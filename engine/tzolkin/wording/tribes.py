"""The tribes in words."""

from typing import NamedTuple

from engine.tzolkin import components as base
from engine.tzolkin.expansion import components as printed
from engine.tzolkin.expansion.editions import Edition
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
    """Enough to choose by."""
    fine_print: str


def _listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def gift(tribe: str, edition: Edition) -> Gift:
    uses = edition.ahau_chamahez_uses
    prices = ", ".join(f"{block} {corn}" for block, corn in edition.xaman_ek_prices.items())
    return {
        "ah_chuy_kak": Gift(
            f"After placing {printed.PLACED_BEFORE_PICKING} or more workers on gears, you may "
            "also pick up one that was there before.",
            "The start space and quick spaces do not count. The pick-up ends your placing, and "
            "comes before the calendar pile and any quick action.",
        ),
        "ahau_chamahez": Gift(
            f"{'Once' if uses == 1 else f'{uses} times'} a turn, pay {printed.STEP_UP_CORN} corn "
            "to do the action one space above the worker you pick up.",
            "Above a gear's last action lies its free choice. At Chichen Itza this adds to "
            "Theology 1. Type it as `pick Y2 up`.",
        ),
        "ahmakiq": Gift(
            "You may pass: end a turn without moving any worker.",
            "You may beg first. Since you never have to place, you are never made to beg and the "
            "gods never take pity on you.",
        ),
        "bacab": Gift(
            f"You begin every turn with at least {edition.bacab_least_corn} corn, and begging "
            f"brings you to {edition.bacab_beggar_corn}.",
            "The corn that begins a turn angers no god, and does not come before feeding. You may "
            f"beg whenever you hold less than {edition.bacab_beggar_corn}.",
        ),
        "balam": Gift(
            "Doing a lower action than your worker's space costs no corn, and earns you "
            f"{edition.balam_corn}.",
            "It earns the same however far down you go, and from a free-choice space too. The corn "
            "comes first, so it can pay for the action.",
        ),
        "cit_bolon_tum": Gift(
            f"The highest space you take in a turn costs {edition.cit_bolon_tum_price} corn at "
            "most, and your workers ride one space further.",
            "The extra space, 8 on a small gear and 11 at Chichen Itza, is a free choice. The "
            "extra corn for several workers is not reduced. It is your worker on 7, or on 10 at "
            "Chichen Itza, that forbids turning the gears two days.",
        ),
        "huracan": Gift(
            "Your workers may act as if on the paired gear: Palenque with Yaxchilan, Tikal with "
            "Uxmal.",
            "Each worker still does one action, and stepping down costs the same on either gear. "
            "Chichen Itza has no pair. Type it as `pick P4 Y4`.",
        ),
        "itzamna": Gift(
            f"Technology levels cost {_listed(printed.ITZAMNA_ADVANCE_BLOCKS[:-1])} blocks, and "
            "at the top of a track you choose any track's bonus.",
            f"A bonus still costs {counted(printed.ITZAMNA_ADVANCE_BLOCKS[-1], 'block')}. You "
            "need no level in the track whose bonus you take.",
        ),
        "ixtab": Gift(
            f"You keep {printed.IXTAB_WEALTH} wealth tiles, then step down once in a temple.",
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
            f"You start with {printed.YALUK_WORKERS} workers. Each eats "
            f"{base.RATION + printed.YALUK_EXTRA_CORN} corn, or costs you "
            f"{-printed.YALUK_STARVING_VP} VP.",
            f"A farm saves {base.RATION} corn for each worker it covers, so that worker still "
            f"eats {printed.YALUK_EXTRA_CORN}. You can have no more than {base.MAX_WORKERS}.",
        ),
        "yumkaax": Gift(
            f"Placing 2 to 6 workers in a turn costs you only "
            f"{_listed(edition.yumkaax_surcharges[2:])} corn extra.",
            f"For everyone else it is {_listed(base.SURCHARGE[2:])}.",
        ),
    }[tribe]


def tribe_text(tribe: str, edition: Edition) -> str:
    return f"{NAMES[tribe]}: {gift(tribe, edition).brief}"
