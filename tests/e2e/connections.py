"""Ways to spoil a page's connection. Give its context `FAULTY_SOCKETS` before the table is opened."""

# A socket that is told to go silent stays open, and carries nothing, as when a phone leaves its network.
FAULTY_SOCKETS = """
    window.sockets = []
    window.WebSocket = class extends WebSocket {
        unanswered = new Set()
        constructor(...given) { super(...given); sockets.push(this); this.silent = window.isCut }
        send(data) {
            if (data.includes(`mutation ${window.deafTo}(`)) this.unanswered.add(JSON.parse(data).id)
            if (!this.silent) super.send(data)
        }
        set onmessage(hear) {
            super.onmessage = (event) => {
                const { id, type } = JSON.parse(event.data)
                if (!this.silent && !(type === 'next' && this.unanswered.has(id))) hear(event)
            }
        }
    }
"""
GO_SILENT = "sockets.forEach((socket) => (socket.silent = true))"


def cut(page):
    """Nothing gets through, until `reopen`."""
    page.route("**/graphql", lambda route: route.abort())
    page.evaluate("window.isCut = true; sockets.forEach((socket) => socket.close(3000))")


def reopen(person):
    """Close the page, mend the connection, and open the table again."""
    person.page.goto("about:blank")
    person.page.unroute_all(behavior="ignoreErrors")
    return person.open_table()


def lose_answers(page, mutation, times=None):
    """The server gets each such request, and the page hears nothing, over the socket or then over HTTP.

    Returns the request ids of the tries over HTTP, as they come. After `times` of those, the next is answered.
    """
    sent = []

    def swallow(route):
        if f"mutation {mutation}(" not in route.request.post_data or len(sent) == times:
            return route.fallback()
        route.fetch()
        sent.append(route.request.post_data_json["variables"]["input"]["requestId"])
        return route.abort()

    page.evaluate("(name) => { window.deafTo = name }", mutation)
    page.route("**/graphql", swallow)
    return sent
