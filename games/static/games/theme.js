// Follows the theme that was chosen in the app, or else the system's.
{
  const dark = matchMedia('(prefers-color-scheme: dark)')
  const apply = () => {
    let chosen = 'system'
    try {
      chosen = JSON.parse(localStorage.getItem('ndt:theme')) ?? chosen
    } catch {
      // A browser may refuse its storage.
    }
    document.documentElement.dataset.theme = chosen === 'system' ? (dark.matches ? 'dark' : 'light') : chosen
  }
  dark.addEventListener('change', apply)
  apply()
}
