"""The order of play: tiles, auctions, volcanoes and the last scoring."""

from msgspec.structs import replace

from engine.rows import put
from engine.tikal import events, laying, scoring
from engine.tikal.components import ACTION_POINTS, TILES
from engine.tikal.play import Play, PricedAnswer, PricedAnswers
from engine.tikal.state import Auction, Position


def next_tile_turn(play: Play, first: int) -> None:
    """Start the next tile turn, which goes to `first` unless there is an auction.

    In an auction, bidding opens with the first player, clockwise from `first`, who has yet to play
    this round.
    """
    auction, players = play.position.auction, len(play.position.players)
    if auction is None:
        _begin(play, first, *_reveal(play, 1))
        return
    auction = Auction(auction.offer, auction.played)
    if not any(auction.offer):
        auction = Auction(_reveal(play, players))
    play.change(auction=auction)
    if len(left := _in_the_bidding(play.position, first)) == 1:
        _win(play, left[0], price=0)
    else:
        _ask_for_bid(play, first)


def _reveal(play: Play, count: int) -> tuple[str, ...]:
    tiles = play.secrets.stack[:count]
    play.secrets = replace(play.secrets, stack=play.secrets.stack[count:])
    play.change(revealed=(*play.position.revealed, *tiles))
    play.tell(events.Revealed(tiles))
    return tiles


def _give_points(play: Play, seat: int) -> None:
    play.change(seat=seat, phase="act", points=ACTION_POINTS, dug=())


def _begin(play: Play, seat: int, tile: str) -> None:
    play.change(drawer=seat, tile=tile)
    if TILES[tile].terrain == "volcano":
        play.tell(events.Erupted(seat))
        _score_in_turn(play, play.position.clockwise(seat))
    else:
        _ask_to_lay(play)


def _score_in_turn(play: Play, seats: list[int]) -> None:
    play.change(scorers=tuple(seats))
    _give_points(play, seats[0])


def _ask_to_lay(play: Play) -> None:
    _give_points(play, play.position.drawer)
    if laying.placements(play.position):
        play.change(phase="lay")
    else:
        play.tell(events.Discarded(play.seat, play.position.tile or ""))
        play.change(tile=None)


def end(play: Play) -> None:
    play.tell(events.Ended(play.seat, play.position.round))
    if play.position.scorers:
        _end_scoring_turn(play)
        return
    play.change(turns_done=play.position.turns_done + 1)
    position = play.position
    others_first = position.clockwise(play.seat + 1)
    if not position.is_ending:
        next_tile_turn(play, others_first[0])
    elif position.auction:
        _score_in_turn(play, sorted(others_first, key=lambda seat: position.players[seat].score))
    else:
        _score_in_turn(play, others_first)


def _end_scoring_turn(play: Play) -> None:
    seat, *rest = play.position.scorers
    player = play.position.player
    temples, treasures = scoring.temple_points(play.position, seat), scoring.treasure_points(player)
    play.change_player(
        seat,
        from_temples=player.from_temples + temples,
        from_treasures=player.from_treasures + treasures,
    )
    play.tell(events.Scored(seat, temples, treasures, play.position.player.score, is_last=not rest))
    play.change(scorers=())
    if rest:
        _score_in_turn(play, rest)
    elif play.position.is_ending:
        play.change(phase="over", points=0)
    else:
        _ask_to_lay(play)


def ending_reveals(position: Position) -> bool:
    if position.scorers or len(position.revealed) == len(TILES):
        return False
    return not (position.auction and any(position.auction.offer))


# The auction


def _auction(position: Position) -> Auction:
    assert position.auction is not None
    return position.auction


def _change_auction(play: Play, **fields: object) -> None:
    play.change(auction=replace(_auction(play.position), **fields))


def _in_the_bidding(position: Position, first: int) -> list[int]:
    auction = _auction(position)
    return [
        seat for seat in position.clockwise(first) if seat not in auction.played + auction.passed
    ]


def _ask_for_bid(play: Play, first: int) -> None:
    auction = _auction(play.position)
    rivals = [seat for seat in _in_the_bidding(play.position, first) if seat != auction.bidder]
    if not rivals:
        _win(play, auction.passed[0] if auction.bidder is None else auction.bidder, auction.bid)
        return
    play.change(seat=rivals[0], phase="bid", points=0)
    if play.position.player.score <= auction.bid:
        _pass(play, broke=True)


def bids(position: Position) -> PricedAnswers:
    amounts = range(_auction(position).bid + 1, position.player.score + 1)
    return {"pass": PricedAnswer(0, _pass)} | {
        f"bid {amount}": PricedAnswer(0, _bid, (amount,)) for amount in amounts
    }


def _bid(play: Play, points: int) -> None:
    play.tell(events.Bid(play.seat, points))
    _change_auction(play, bid=points, bidder=play.seat)
    _ask_for_bid(play, play.seat + 1)


def _pass(play: Play, broke: bool = False) -> None:
    play.tell(events.Passed(play.seat, broke))
    _change_auction(play, passed=(*_auction(play.position).passed, play.seat))
    _ask_for_bid(play, play.seat + 1)


def _win(play: Play, seat: int, price: int) -> None:
    play.tell(events.Won(seat, price))
    play.change_player(seat, paid=play.position.players[seat].paid + price)
    auction = _auction(play.position)
    play.change(seat=seat, phase="take", auction=Auction(auction.offer, (*auction.played, seat)))
    if len(left := [index for index, tile in enumerate(auction.offer) if tile]) == 1:
        _take(play, left[0])


def choices_of_tile(position: Position) -> PricedAnswers:
    offer = enumerate(_auction(position).offer)
    return {f"take {index + 1}": PricedAnswer(0, _take, (index,)) for index, tile in offer if tile}


def _take(play: Play, index: int) -> None:
    offer = _auction(play.position).offer
    tile = offer[index] or ""
    _change_auction(play, offer=put(offer, index, None))
    play.tell(events.Took(play.seat, tile))
    _begin(play, play.seat, tile)
