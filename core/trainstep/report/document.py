"""What every page is wrapped in. A saved page has no script, and its policy forbids every request."""

import base64
import hashlib
from collections.abc import Iterable

from trainstep.report.markup import Markup, tag

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_STYLE = """
:root{color-scheme:light dark;--ink:#1b2330;--dim:#5c6677;--paper:#fff;--card:#f4f6f9;--rule:#d9dee6;--blue:#1f6fe0;
--green:#157f3d;--red:#c92a2a;--amber:#a36100;--grey:#9aa5b5}
@media(prefers-color-scheme:dark){:root{--ink:#e6eaf2;--dim:#9aa6b8;--paper:#10151f;--card:#1a2230;--rule:#303b4e;
--blue:#5ea0ff;--green:#4cc97a;--red:#ff7b72;--amber:#e9a93a;--grey:#5b687d}}
body{margin:0 auto;max-width:1180px;padding:16px clamp(8px,3vw,20px);background:var(--paper);color:var(--ink);
font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{font-size:18px;margin:0}h2{font-size:14px;margin:22px 0 8px}p{margin:6px 0}a{color:var(--blue)}
.dim,th,dt,.legend{color:var(--dim);font-weight:400}
.state{display:inline-block;border-radius:12px;padding:1px 10px;margin-right:10px;font-size:14px;white-space:nowrap;
color:var(--paper);background:var(--amber)}
.Running{background:var(--blue)}.Succeeded{background:var(--green)}.Failed,.Timed-out{background:var(--red)}
.Stopped,.Cleared,.Unwatched{background:var(--dim)}
.cards{display:flex;flex-wrap:wrap;gap:10px;margin:14px 0 10px}dl{flex:auto}dd{margin:0;font-size:18px;font-weight:600}
.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(290px,100%),1fr));gap:10px}
dl,figure{background:var(--card);border-radius:8px;margin:0;padding:10px 14px}
pre{white-space:pre-wrap;font-size:12px;margin:6px 0}summary{cursor:pointer;color:var(--dim)}
table{border-collapse:collapse;width:100%}th{white-space:nowrap}
td,th{text-align:left;vertical-align:baseline;padding:5px 12px 5px 0;min-width:5em}
tr{border-bottom:1px solid var(--rule)}
svg{display:block}svg text{fill:var(--dim);font-size:12px}.grid{stroke:var(--rule)}
polyline{fill:none;stroke:var(--blue);stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
[data-stale] body::before{content:"Airflow does not answer, or you are signed out, so this page is out of date.";
display:block;margin-bottom:10px;color:var(--red)}
@media(max-width:620px){tr:has(th){display:none!important}tr{display:flex!important;flex-wrap:wrap;padding:4px 0}
td{padding:2px 14px 2px 0;min-width:0}td:empty{display:none}
td[data-label]::before{content:attr(data-label) " ";color:var(--dim)}}
"""
# Only what has changed is touched, so a selection, the scroll position and open folds stay.
_UPDATING = Markup("""
const seconds = document.currentScript.dataset.seconds;
function patch(shown, fresh) {
  if (shown.nodeName !== fresh.nodeName) return shown.replaceWith(fresh);
  if (shown.nodeType === Node.TEXT_NODE) {
    if (shown.data !== fresh.data) shown.data = fresh.data;
    return;
  }
  for (const name of shown.getAttributeNames())
    if (name !== "open" && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const {name, value} of fresh.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  const old = [...shown.childNodes], wanted = [...fresh.childNodes];
  wanted.forEach((child, place) => place < old.length ? patch(old[place], child) : shown.append(child));
  old.slice(wanted.length).forEach(child => child.remove());
}
async function update() {
  const answer = await fetch(location.href, {signal: AbortSignal.timeout(30000)});
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!answer.ok || !fresh.querySelector("script[data-seconds]")) throw new Error("not our page");
  document.title = fresh.title;
  patch(document.body, fresh.body);
}
(async () => {
  for (;;) {
    await new Promise(go => setTimeout(go, seconds * 1000));
    if (document.hidden) continue;
    const failed = await update().then(() => false, () => true);
    document.documentElement.toggleAttribute("data-stale", failed);
  }
})();
""")
_DIGEST = base64.b64encode(hashlib.sha256(_UPDATING.encode()).digest()).decode()
_LIVE_POLICY = f"{_POLICY}; script-src 'sha256-{_DIGEST}'; connect-src 'self'"


def document(title: str, body: Iterable[Markup | None], *, live: int | None = None, style: str = "") -> str:
    """A `live` page fetches its own address again after so many seconds, and updates itself in place.

    Elements are matched by their places, so each part of `body` keeps its place also while it is None.
    """
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_LIVE_POLICY if live else _POLICY),
        tag("meta", name="viewport", content="width=device-width"),
        Markup('<link rel="icon" href="data:,">'),  # or a browser would ask for one
        tag("title", title),
        tag("style", Markup(_STYLE + style)),
        tag("script", _UPDATING, data_seconds=live) if live else None,
    )
    return f"<!doctype html>{tag('html', head, tag('body', *(tag('div', part) for part in body)), lang='en')}\n"
