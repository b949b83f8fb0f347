"""axe-core on whatever a person sees, in both themes."""

from playwright.sync_api import expect

from ndt_server.spa_build import PACKAGES

_SCAN = """async (rules) => {
    await document.fonts.ready
    const ending = document.getAnimations().filter((each) => each.effect.getTiming().iterations < Infinity)
    await Promise.allSettled(ending.map((each) => each.finished))
    const top = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1)
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }
    const { violations } = await axe.run(top ?? document, rules ? { ...options, rules: {}, runOnly: rules } : options)
    const describe = (id, node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => describe(id, node)))
}"""


def violations(person):
    """In the dialog that is on top, or else on the whole page. A theme changes only colours."""
    page = person.page
    if not page.evaluate("'axe' in window"):
        page.evaluate((PACKAGES / "axe-core" / "axe.min.js").read_text())
    found = []
    for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=theme)
        # The admin site follows the browser's theme by CSS alone.
        expect(page.locator(f"html[data-theme={'light' if theme == 'dark' else 'dark'}]")).to_have_count(0)
        found += [f"{theme}: {' '.join(each.split())}" for each in page.evaluate(_SCAN, rules)]
    return found
