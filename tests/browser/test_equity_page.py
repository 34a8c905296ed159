from playwright.sync_api import expect

import gecko


def shows(page, players, board=""):
    """Wait until the page holds these inputs and their equity."""
    for seat, text in enumerate(players):
        expect(page.locator("[name=players]").nth(seat)).to_have_value(text)
    expect(page.locator("[name=board]")).to_have_value(board)
    expect(page.locator("gecko-explorer")).to_have_attribute("data-state", "live")
    share = gecko.equity(players, board).equity[0]
    expect(page.locator(".figures data").first).to_have_attribute("value", str(share))


def test_a_range_is_painted_by_mouse_keyboard_brush_and_slider(visit):
    page = visit("tools/equity/?equity.players=AhKh&equity.players=22")
    shows(page, ["AhKh", "22"])
    seat = page.locator("#equity-players-1-field")
    seat.get_by_text("Paint a range").click()
    seat.locator("[data-edit=AKs]").hover()
    page.mouse.down()
    seat.locator("[data-edit=ATs]").hover()
    page.mouse.up()
    shows(page, ["AhKh", "22,ATs+"])
    expect(page.locator(".glance")).to_be_in_viewport()

    seat.locator("[data-brush]").select_option("50%")
    seat.locator("[data-edit=AKs]").press("ArrowDown")
    page.keyboard.press("Space")
    shows(page, ["AhKh", "KK:0.5,22,ATs+"])
    expect(seat.locator("[data-edit=KK]")).to_have_attribute("aria-pressed", "mixed")

    seat.locator("[type=range]").fill("2")
    shows(page, ["AhKh", "2%"])
    expect(seat.locator(".range-grid [aria-pressed=true]")).to_have_text(["AA", "KK", "QQ", "JJ"])


def test_the_results_lead_on_to_the_next_question(visit):
    page = visit("tools/equity/?equity.players=AhKh&equity.players=QQ,55&equity.board=Qh9h3c")
    shows(page, ["AhKh", "QQ,55"], "Qh9h3c")
    page.locator("[data-set=combos][value='55']").click()
    expect(page.get_by_role("group", name="the chosen combos").locator("tbody tr")).to_have_count(6)
    page.get_by_role("button", name="Two pair or better").click()
    shows(page, ["AhKh", "QsQd,QsQc,QdQc"], "Qh9h3c")
    page.get_by_title("two of hearts: ").first.click()
    shows(page, ["AhKh", "QsQd,QsQc,QdQc"], "Qh9h3c2h")
