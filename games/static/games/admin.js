for (const time of document.querySelectorAll('time')) {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

for (const link of document.querySelectorAll('a[href*="files/story."]')) {
  link.search += `&timeZone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`
}

// A second press would duplicate or import twice, or replace a one-time link before it was seen.
for (const form of document.querySelectorAll('form[method=post]')) {
  form.addEventListener('submit', (event) => {
    if (form.ariaBusy) event.preventDefault()
    form.ariaBusy = 'true'
  })
  form.addEventListener('input', () => (form.ariaBusy = null))
  addEventListener('pageshow', () => (form.ariaBusy = null))
}

// Save and the verbs keep what was typed. A link would lose it, so the browser asks first.
const editor = document.querySelector('.saving')?.closest('form')
let isUnsaved = !!editor?.querySelector('[role=alert]')
editor?.addEventListener('input', () => (isUnsaved = true))
editor?.addEventListener('submit', () => (isUnsaved = false))
addEventListener('beforeunload', (event) => isUnsaved && event.preventDefault())

document.querySelector('.sections [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' })
