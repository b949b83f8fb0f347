// Tells a browser that is too old for the app so, in place of a blank page. It is ES5 and is not bundled, so that any
// browser can run it. It cannot load the app's catalogues, so it holds its own words.
/* global window, document, navigator */
;(function () {
  function supports(condition) {
    return !!window.CSS && !!window.CSS.supports && window.CSS.supports(condition)
  }

  // The last features that the app needs to have reached Firefox (125), Chrome (111) and Safari (16.4).
  var hasSegmenter = !!window.Intl && !!window.Intl.Segmenter
  if (hasSegmenter && supports('color: color-mix(in srgb, red, red)') && supports('height: 1lh')) return

  var WORDS = {
    en: [
      'This browser is too old for NDT',
      'NDT needs Chrome or Edge 111, Firefox 125, Safari 16.4, or a later version. On an iPhone or iPad it needs iOS 16.4.',
      'Update this browser, or open the same link in another.',
    ],
    fr: [
      'Ce navigateur est trop ancien pour NDT',
      'NDT demande Chrome ou Edge 111, Firefox 125, Safari 16.4, ou une version plus r\u00e9cente. Sur iPhone ou iPad, il demande iOS 16.4.',
      'Mettez ce navigateur \u00e0 jour, ou ouvrez le m\u00eame lien dans un autre.',
    ],
  }
  var wanted = (navigator.language || '').slice(0, 2)
  var language = WORDS[wanted] ? wanted : 'en'

  var notice = document.createElement('main')
  notice.lang = language
  notice.style.cssText = 'max-width: 34em; margin: 15vh auto; padding: 1em; font: 18px/1.5 sans-serif'
  WORDS[language].forEach(function (text, index) {
    var line = notice.appendChild(document.createElement(index ? 'p' : 'h1'))
    line.style.marginBottom = '0.75em'
    line.textContent = text
  })
  // Without its root the app does not start, so it cannot use up a one-time link.
  document.body.replaceChild(notice, document.getElementById('root'))
})()
