"""A Training tab as its reader has it: in a frame of Airflow's own UI, in a browser."""

from dataclasses import dataclass

from tests.engines.airflow.services import PATIENCE
from tests.harness.waiting import eventually

WIDE = 1500
FRAME = "iframe[title=Training]"
# The frame's width, the window's height, and what the picture shows.
SIZES = {"narrow": ("360px", 2400, FRAME), "wide": ("100%", 1250, "html")}
THEMES = ("light", "dark")

READ = """(view, page) => {
    const all = (selector, within = page) => [...within.querySelectorAll(selector)];
    const texts = (selector, within) => all(selector, within).map(each => each.textContent);
    const cells = row => Object.fromEntries(all("td", row).map(cell => [cell.dataset.label, cell.textContent]));
    const rows = section => all("tr:has(td)", section).map(cells);
    return {
        state: texts("h1 .state")[0] ?? "",
        text: page.body.innerText,
        cards: Object.fromEntries(all("dl").map(card => texts("dt, dd", card))),
        tables: Object.fromEntries(all("section").map(section => [texts("h2", section)[0], rows(section)])),
        lines: all("polyline").map(line => line.getAttribute("class")),
        is_stale: page.documentElement.hasAttribute("data-stale"),
    };
}"""
THEME = """(view, page) => {
    const [red, green, blue] = view.getComputedStyle(page.body).backgroundColor.match(/\\d+/g).map(Number);
    return red + green + blue > 384 ? "light" : "dark";
}"""
# Whatever reaches past the page's edge, also within a part that scrolls.
STICKING_OUT = """(view, page) => {
    const edge = page.documentElement.clientWidth + 1;
    const out = [...page.querySelectorAll("body *")].filter(each => each.getBoundingClientRect().right > edge);
    return [...out, ...(page.documentElement.scrollWidth > edge ? [page.body] : [])]
        .map(each => each.outerHTML.slice(0, 80));
}"""


@dataclass(frozen=True)
class Seen:
    """A page at one moment."""

    state: str
    text: str
    cards: dict
    tables: dict  # the rows under each heading
    lines: list  # the class of each curve
    is_stale: bool

    def column(self, heading, name):
        return [row[name] for row in self.tables.get(heading, [])]

    def named(self, heading):
        return {row["Name"]: row["Value"] for row in self.tables.get(heading, [])}

    @property
    def gpu_hours(self):
        return float(self.cards.get("GPU-hours", 0))


def sign_in(browser, airflow):
    token = {"type": "string", "value": airflow.headers["Authorization"].removeprefix("Bearer ")}
    cookie = {"name": "_token", "value": token, "domain": "127.0.0.1", "path": "/", "httpOnly": True}
    browser.command("storage.setCookie", cookie=cookie)


class Tab:
    """It is opened once, by its address or with a click, and never reloaded."""

    def __init__(self, browser, address, pictures, name):
        self.window, self.pictures, self.name, self.seen = browser.open("about:blank"), pictures, name, None
        self._looks = 0
        self.window.resize(WIDE, 1250)
        self.window.go(address)
        eventually(self._is_chosen, PATIENCE, f"the tab at {address}")
        eventually(lambda: self.inside("(view, page) => (view.opened = true)"), PATIENCE, f"the frame of {address}")

    def inside(self, function, *arguments):
        """Calls a function of JavaScript with the frame's window and document, if those have loaded."""
        in_frame = f"""(...rest) => {{
            const view = document.querySelector("{FRAME}")?.contentWindow;
            const is_there = view?.location.protocol === "http:" && view.document.readyState === "complete";
            return is_there ? ({function})(view, view.document, ...rest) : null;
        }}"""
        return self.window.call(in_frame, *arguments)

    def until(self, condition, meanwhile=lambda: None):
        def holds():
            meanwhile()
            assert self.inside("view => view.opened"), "the page was loaded again"
            self.seen = Seen(**self.inside(READ))
            return condition(self.seen)

        try:
            eventually(holds, PATIENCE, "the page", pause=0.5)
        except AssertionError as error:
            self.window.photograph(self.pictures / f"{self.name}-FAILED.png")
            raise AssertionError(f"{error}; see {self.pictures}. It reads:\n{self.seen and self.seen.text}") from None
        return self.seen

    def shows(self, state, *words, meanwhile=lambda: None):
        """Waits for this state with these words, and then looks at it."""
        seen = self.until(lambda seen: seen.state == state and all(each in seen.text for each in words), meanwhile)
        assert not seen.is_stale
        assert state == "Running" or "Time left" not in seen.cards
        self.look(state, meanwhile)
        return seen

    def look(self, what, meanwhile=lambda: None):
        """At both widths and in both themes: nothing sticks out, and a picture is kept."""
        self._looks += 1
        title = f"{self.name}-{self._looks}-{what.lower().replace(' ', '-')}"
        for size, (width, height, pictured) in SIZES.items():
            self._resize(width, height)
            assert self.inside(STICKING_OUT) == [], f"{title}, {size}"
            for theme in THEMES:
                meanwhile()
                self._set_theme(theme)
                self.window.photograph(self.pictures / f"{title}-{size}-{theme}.png", pictured)

    def theme(self):
        return self.inside(THEME)

    def choose_theme(self, theme):
        """In Airflow's menu. A menu that is opening can lose a click, so each round clicks the deepest that is open."""
        menus = (
            ("[role=menuitemradio]", f"{theme.title()} Mode"),
            ("[role=menuitem]", "Appearance"),
            ("button", "User"),
        )

        def is_chosen():
            if self.theme() == theme:
                return True
            any(self.window.click(*entry) for entry in menus)
            return False

        eventually(is_chosen, PATIENCE, f"the {theme} theme")

    def close(self):
        self.window.close()

    def _is_chosen(self):
        """A click can miss, since the row of tabs moves while Airflow's page loads."""
        if "/plugin/" in self.window.call("() => location.pathname"):
            return True
        self.window.click("a[href*='/plugin/']", "Training")
        return False

    def _set_theme(self, theme):
        """As the UI hears of a choice in another window. Its menu would change those of the other scenarios too."""
        self.window.call("theme => dispatchEvent(new StorageEvent('storage', {key: 'theme', newValue: theme}))", theme)
        eventually(lambda: self.theme() == theme, PATIENCE, f"the {theme} theme")

    def _resize(self, frame_width, height):
        """Airflow's UI is never under 1280 px wide, so only the frame shrinks, as it does when its divider is moved."""
        self.window.resize(WIDE, height)
        self.window.call("(frame, width) => (document.querySelector(frame).style.width = width)", FRAME, frame_width)
        is_resized = "view => Math.abs(view.innerWidth - view.frameElement.offsetWidth) <= 1"
        eventually(lambda: self.inside(is_resized), PATIENCE, f"a frame of {frame_width}")
