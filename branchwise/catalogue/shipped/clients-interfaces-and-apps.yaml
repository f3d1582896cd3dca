- topic: CSS styling approach
  type: design_pattern
  asks:
    - How should we write and organise CSS for our components?
    - Changing the look of one page keeps breaking another, so how should styles be kept apart?
    - Choose a styling solution for the front end
    - Should we use utility classes, CSS Modules or CSS-in-JS?
    - Our main stylesheet is nine thousand lines, full of !important, and nobody dares delete a rule. What should we do?
    - Two developers both named a class .card and the margins went wrong across the site. How do we stop that?
    - Hex colours and pixel spacings are pasted everywhere, and now we need dark mode. How should we write styles?
    - The profiler shows styled-components injecting style tags on every render. What should we move to?
    - Some screens use inline styles, others deeply nested SCSS, and newcomers want Tailwind. Which way do we go?
  criteria:
    Maintainability: How safely can styles be changed or deleted?
    Performance: How little does it add to download and rendering time?
    Theming: How well does it apply design tokens and themes consistently?
    Developer experience: How quickly can our team build screens with it?
  options:
    - name: Tailwind CSS
      aliases: [Tailwind, utility-first CSS, UnoCSS]
      what: Small utility classes, drawn from a shared scale of design values, are combined in the markup.
      fits: A component-based team wants consistent styling quickly without inventing class names.
      misfits: The team dislikes long class lists, or others must restyle markup that they cannot edit.
      licence: open-source
      can: [design tokens, no run-time cost, responsive variants]
    - name: CSS Modules
      aliases: [scoped CSS]
      what: Ordinary stylesheets whose class names are made unique to each component during the build.
      fits: The team knows CSS well and wants local scope without a run-time library.
      misfits: Styles depend heavily on run-time values, or the tool must enforce design tokens.
      can: [scoped styles, no run-time cost]
    - name: CSS-in-JS (styled-components, Emotion)
      aliases: [CSS-in-JS, styled-components, Emotion, JSS]
      what: Styles are written in component code and injected into the page as it renders.
      fits: A client-rendered application computes many styles from properties and themes.
      misfits: Rendering cost matters, or the application uses React Server Components.
      licence: open-source
      can: [scoped styles, dynamic styles, theming]
    - name: Sass (SCSS) with BEM
      aliases: [Sass with BEM naming, Sass, SCSS, BEM]
      what: A preprocessor adds mixins and functions, while a naming convention keeps global selectors apart.
      fits: Stylesheets are shared across server templates and several frameworks.
      misfits: Many contributors make naming discipline unreliable, and unused rules accumulate.
      licence: open-source
      can: [mixins, no run-time cost, framework independence]
    - name: Plain CSS with custom properties
      aliases: [plain CSS, vanilla CSS, CSS variables]
      what: Standard stylesheets use variables, nesting and cascade layers with no extra tooling.
      fits: The site is small or must last with few dependencies.
      misfits: A large application needs automatic scoping and removal of unused styles.
      can: [no build step, theming, framework independence]
    - name: Zero-runtime CSS-in-JS (vanilla-extract, StyleX)
      aliases: [Zero-runtime typed styles (vanilla-extract), vanilla-extract, Panda CSS, StyleX, Linaria, zero-runtime CSS-in-JS]
      what: Styles written in TypeScript are extracted to static CSS during the build.
      fits: A design system wants type-checked tokens without run-time style injection.
      misfits: The team wants no bundler integration, or styles cannot be known at build time.
      licence: open-source
      can: [scoped styles, typed tokens, no run-time cost]
  must_haves:
    - says:
        - Styles must add no run-time JavaScript
        - All CSS must be extracted to static files
        - We cannot inject style tags from script while the page is running
        - Our content security policy allows only stylesheets served as files
      cues: [run-time, runtime, static CSS, extracted, content security policy, style tags, unsafe-inline]
      fails: ['CSS-in-JS (styled-components, Emotion)']
    - says:
        - It must work in React Server Components
        - Styled elements must not need a client boundary
        - We cannot mark every component 'use client' just to style it
        - Our pages are server components in the Next.js App Router
      cues: [server components, RSC, client boundary, use client, App Router]
      depends: ['CSS-in-JS (styled-components, Emotion)']
    - says:
        - Styles must be scoped to their component automatically
        - Class names must never collide
        - We cannot rely on a naming convention to stop one team's rules overriding another's
        - A component's styles must never leak into the rest of the page
      cues: [scoped, collide, collision, leak, naming convention, global namespace]
      fails: [Sass (SCSS) with BEM]
      depends: [Plain CSS with custom properties]
    - says:
        - It must work without a build step
        - We cannot add a preprocessor or bundler
        - We may not add Node tooling just to compile stylesheets
        - Stylesheets are served exactly as they are written
      cues: [build step, preprocessor, no bundler, Node tooling, compile stylesheets]
      fails: [Tailwind CSS, CSS Modules, Sass (SCSS) with BEM, 'Zero-runtime CSS-in-JS (vanilla-extract, StyleX)']
      depends: ['CSS-in-JS (styled-components, Emotion)']
    - says:
        - Styles must be written in stylesheets, apart from the markup
        - The team has refused long lists of utility classes in templates
        - Our designers edit CSS files and never touch component code
      cues: [utility class, class lists, CSS files, apart from the markup]
      fails: [Tailwind CSS, 'CSS-in-JS (styled-components, Emotion)', 'Zero-runtime CSS-in-JS (vanilla-extract, StyleX)']
    - says:
        - Customers must be able to restyle it through stable class names
        - We cannot ship hashed or generated class names
        - Partners override our look with their own stylesheet and selectors
      cues: [stable class, hashed, generated class, own stylesheet]
      fails: [Tailwind CSS]
      depends: [CSS Modules, 'CSS-in-JS (styled-components, Emotion)', 'Zero-runtime CSS-in-JS (vanilla-extract, StyleX)']

- topic: UI component library
  type: technology_selection
  asks:
    - Which UI component library should our web application use?
    - Where do we get ready-made buttons, dialogs and tables so that every screen looks alike?
    - Choose the foundation for our design system
    - Should we build our own widgets or adopt a UI kit?
    - We have four home-made date pickers and three kinds of modal, all slightly different. What should we use instead?
    - An accessibility audit found that our dropdowns and tabs don't work with a keyboard or screen reader. What should replace them?
    - We have no designer and need a decent admin panel with sortable grids, menus and toasts next month. Where do we start?
    - We spend days overriding the Bootstrap widgets to match the brand's Figma designs. Is there a better base?
    - Every sprint goes on rebuilding tooltips, autocompletes and accordions instead of features. Can we get these off the shelf?
  criteria:
    Coverage: How many of the components that we need are ready to use?
    Customisation: How easily can it take on our own visual design?
    Accessibility: How well does it support keyboards and screen readers?
    Upkeep: How little work is it to maintain and upgrade?
  options:
    - name: Material UI (MUI)
      aliases: [Material UI, MUI, Material-UI]
      what: A broad set of themeable React components that follow Material Design.
      fits: The team needs many mature components quickly and accepts the Material look.
      misfits: The brand departs far from Material Design, or paid advanced grid features are unacceptable.
      vendor: MUI
      licence: open-source
      needs: [React]
      can: [theming, data grid, date pickers]
    - name: shadcn/ui
      aliases: [shadcn]
      what: Components styled with Tailwind on accessible primitives, copied into the project as source code.
      fits: The team uses Tailwind and wants good defaults that it can freely edit.
      misfits: The team wants fixes to arrive through package upgrades instead of maintaining copied code.
      licence: open-source
      needs: [React, Tailwind CSS]
      can: [source ownership, theming, accessible primitives]
    - name: Ant Design
      aliases: [antd]
      what: A large React suite aimed at business applications, with rich tables and forms.
      fits: The product is a data-heavy administration tool.
      misfits: A distinctive look, small bundles or strict accessibility is required.
      vendor: Ant Group
      licence: open-source
      needs: [React]
      can: [data grid, date pickers, form handling]
    - name: Headless primitives (Radix, React Aria)
      aliases: [Radix UI, React Aria, Headless UI, Base UI, Ark UI]
      what: Unstyled components supply behaviour and accessibility, and the team supplies all the styling.
      fits: Designers have specified a bespoke design system that must be accessible.
      misfits: There is no time or design capacity to style every component.
      licence: open-source
      can: [full visual control, focus management, keyboard navigation]
    - name: Mantine or Chakra UI
      aliases: [Mantine, Chakra UI]
      what: Styled React kits with a neutral look, customised through themes and style properties.
      fits: A product team wants ready components that are easy to rebrand.
      misfits: The project has another styling system, or needs an advanced data grid included.
      licence: open-source
      needs: [React]
      can: [theming, layout components, dark mode]
    - name: Bootstrap
      aliases: [React Bootstrap]
      what: A CSS framework with a grid and common widgets that works with any HTML.
      fits: Server-rendered pages need a familiar, responsive look with little effort.
      misfits: The application needs complex widgets such as data grids and comboboxes.
      licence: open-source
      can: [responsive grid, framework independence, theming]
    - name: In-house component library
      aliases: [custom components, own design system, build our own]
      what: The team designs, writes and maintains every component itself.
      fits: A dedicated team serves several products with unusual interaction needs.
      misfits: Nobody can fund the accessibility work, documentation and upkeep.
      can: [full visual control, no third-party dependency]
  must_haves:
    - says:
        - It must meet WCAG accessibility requirements
        - Every control must work with a keyboard and screen reader
        - We cannot ship controls that blind or keyboard-only users are unable to operate
        - Our public-sector contracts require passing an accessibility audit
      cues: [WCAG, accessib, screen reader, a11y, keyboard, Section 508]
      depends: [Ant Design, Bootstrap, In-house component library]
    - says:
        - It must include a data grid with sorting and filtering
        - We need ready-made data tables
        - We cannot spend time building sortable, paginated tables ourselves
        - Most screens are large grids that staff sort, filter and page through
      cues: [data grid, datagrid, data table, sortable, grids]
      fails: [Bootstrap, In-house component library]
      depends: [shadcn/ui, 'Headless primitives (Radix, React Aria)', Mantine or Chakra UI]
    - says:
        - It must match our own brand design exactly
        - Components must impose no look of their own
        - Design has refused anything that looks like a stock Material or Bootstrap theme
        - Screens must follow our own Figma designs to the pixel
      cues: [brand, unstyled, bespoke, own look, no look, Figma, pixel, stock]
      depends: [Material UI (MUI), Ant Design, Bootstrap, Mantine or Chakra UI]
    - says:
        - It must be usable outside React
        - The same components must work in Vue and plain HTML
        - We cannot adopt components that work only in React
        - Some of our products are in Angular or Vue and need the same controls
      cues: [outside React, framework-agnostic, Vue, Angular, plain HTML, only in React, Svelte]
      fails: [Material UI (MUI), Mantine or Chakra UI]
      depends: [shadcn/ui, Ant Design, 'Headless primitives (Radix, React Aria)', In-house component library]
    - says:
        - Components must arrive fully styled
        - We have no designer and cannot style every control ourselves
        - Screens must look finished out of the box
      cues: [fully styled, no designer, out of the box, pre-styled]
      fails: ['Headless primitives (Radix, React Aria)', In-house component library]
    - says:
        - Fixes must arrive through ordinary package upgrades
        - We cannot maintain component source copied into our repository
        - Nobody here has time to own the code of buttons and dialogs
      cues: [package upgrade, copied, vendored, own the code]
      fails: [shadcn/ui, In-house component library]
    - says:
        - Components must be styled with our Tailwind set-up alone
        - We may not bring in a second styling engine or CSS-in-JS
        - All styling in the product is done with utility classes
      cues: [styling engine, CSS-in-JS, utility class, Tailwind]
      fails: [Material UI (MUI), Ant Design, Bootstrap]
      depends: [Mantine or Chakra UI]

- topic: Web form handling
  type: technology_selection
  asks:
    - Which library should manage form state and validation in the front end?
    - Every input screen tracks its fields and error messages differently, so what should we standardise on?
    - Adopt a form library for the React application
    - How do we build long, multi-step forms with conditional fields?
    - Typing lags on a page with eighty inputs because each keystroke re-renders them all. What should we use?
    - Every field has its own useState, onChange and copied required check. Is there a tidier way?
    - People lose what they entered when they go back a step in the sign-up wizard. What should hold their answers?
    - Our questionnaires change weekly, with repeating rows and questions that depend on earlier answers, and we code each one separately. What would help?
    - Users press Submit and only then learn that something is invalid, with no field highlighted. How should we handle this?
  criteria:
    Validation: How well does it express our rules and report errors?
    Performance: How responsive does typing stay in large forms?
    Type safety: How well are field names and values checked by the compiler?
    Simplicity: How little code does a typical form take?
  options:
    - name: React Hook Form
      aliases: [RHF]
      what: Hooks register mostly uncontrolled inputs and validate them through rules or a schema.
      fits: A React application has many or large forms and wants few re-renders.
      misfits: Most inputs are controlled components needing wrappers, or forms are defined by data.
      licence: open-source
      needs: [React]
      can: [schema validation, field arrays, isolated re-renders]
    - name: Formik
      what: A React library that keeps all form values in controlled state, commonly validated with Yup.
      fits: Existing forms already use it and are of modest size.
      misfits: Large forms re-render on each keystroke, and the project sees little maintenance.
      licence: open-source
      needs: [React]
      can: [schema validation, field arrays]
    - name: TanStack Form
      what: A headless, strongly typed form library with adapters for several frameworks.
      fits: Complex forms need inferred types and asynchronous validation.
      misfits: Forms are simple, or the team wants the largest body of examples and integrations.
      licence: open-source
      can: [schema validation, inferred types, asynchronous validation]
    - name: Native HTML forms
      aliases: [no form library, plain forms, constraint validation]
      what: Standard form elements, browser validation and server-side checks, with no form library.
      fits: Forms are short and should work before any script loads.
      misfits: Fields depend on each other or repeat dynamically.
      can: [progressive enhancement, no extra dependency]
    - name: Schema-generated forms (JSON Forms, RJSF)
      aliases: [JSON Forms, RJSF, react-jsonschema-form, SurveyJS, Formly]
      what: A renderer builds fields and validation from a JSON description of the form.
      fits: Forms vary by customer or must change without a release.
      misfits: Each form needs its own carefully designed layout and behaviour.
      can: [forms defined at run time, schema validation]
  must_haves:
    - says:
        - Forms must be defined by configuration without a release
        - Forms must be generated from JSON Schema
        - We cannot deploy code each time a question is added to a form
        - Administrators define each customer's fields, and the server sends the definition
      cues: [JSON Schema, generated from, without a release, configuration, schema-driven, form builder, administrators define]
      depends: [React Hook Form, Formik, TanStack Form, Native HTML forms]
    - says:
        - Forms must submit without JavaScript
        - We must follow progressive enhancement
        - We may not require scripts for someone to send in an application
        - A form must still post when the script bundle fails to load
      cues: [without JavaScript, progressive enhancement, JavaScript disabled, fails to load, require scripts]
      fails: ['Schema-generated forms (JSON Forms, RJSF)']
      depends: [React Hook Form, Formik, TanStack Form]
    - says:
        - Typing must stay responsive in very large forms
        - A keystroke must not re-render the whole form
        - We cannot have input lag on screens with hundreds of fields
        - Our longest questionnaire has hundreds of inputs and must keep up with typing
      cues: [re-render, rerender, keystroke, large forms, input lag, hundreds of]
      depends: [Formik, 'Schema-generated forms (JSON Forms, RJSF)']
    - says:
        - It must be usable outside React
        - It must also work in Vue or Angular
        - We cannot use a form library that works only in React
        - The same form logic has to run in our Vue and Svelte applications
      cues: [outside React, Vue, Angular, framework-agnostic, only in React, Svelte]
      fails: [React Hook Form, Formik]
    - says:
        - Repeating groups and dependent fields must be handled for us
        - We cannot hand-write state for rows that users add and remove
        - Cross-field validation and dirty tracking must come built in
      cues: [repeating, field array, cross-field, dependent fields, add and remove]
      fails: [Native HTML forms]
    - says:
        - Forms must add no third-party dependency
        - We may not add another npm package for forms
        - Only what the browser and the framework provide is allowed
      cues: [third-party dependenc, npm package, extra library, new dependenc]
      fails: [React Hook Form, Formik, TanStack Form, 'Schema-generated forms (JSON Forms, RJSF)']

- topic: Internationalisation library
  type: technology_selection
  asks:
    - Which i18n library should the front end use?
    - Our text is hard-coded in English, so how does the application show other languages?
    - Adopt an internationalization framework for UI strings
    - How should the code look up translated messages and format plurals, dates and numbers?
    - The screen says '1 items', and gluing strings together gives nonsense word order in German. What should the code use?
    - Components are littered with if (lang === 'fr') checks, and a third language is coming. What do we do?
    - Visitors abroad see American dates and the wrong decimal separator, even after switching language. What should handle that?
    - Our home-made t() helper shows raw keys when a message is missing and loads every locale at once. What should replace it?
    - We are adding Polish and Arabic, and the labels are all written straight into the JSX. What do we wire in?
  criteria:
    Language coverage: How well does it handle plurals, gender and local formats?
    Framework fit: How well does it work with our framework and rendering?
    Workflow: How easily are messages extracted and exchanged with translators?
    Footprint: How little does it add to the download?
  options:
    - name: i18next
      aliases: [react-i18next, next-i18next]
      what: A key-based translation runtime with plugins for loading, language detection and most frameworks.
      fits: One approach must serve web, mobile and server code, loading translations on demand.
      misfits: The team wants standard ICU messages without plugins, or a very small runtime.
      licence: open-source
      can: [plurals, lazy loading, language detection]
    - name: FormatJS (react-intl)
      aliases: [FormatJS, react-intl]
      what: Libraries that format ICU messages, dates and numbers on top of the browser's Intl API.
      fits: Messages have complex grammar and go through professional translation tools.
      misfits: The team wants loading and language detection provided, or finds its API verbose.
      licence: open-source
      can: [ICU messages, plurals, message extraction]
    - name: Lingui
      aliases: [LinguiJS]
      what: Macros mark text in the source, which is extracted to catalogues and compiled.
      fits: Developers want to write natural text instead of keys and exchange gettext files.
      misfits: The build cannot take a macro plugin and an extraction step.
      licence: open-source
      can: [ICU messages, message extraction, gettext catalogues]
    - name: Framework-specific library (next-intl, Vue I18n)
      aliases: [next-intl, Vue I18n, Angular localize, Transloco, ngx-translate]
      what: The usual translation package of one framework, tied into its templates or routing.
      fits: The product uses one framework and wants the closest integration with it.
      misfits: The same messages and code must serve applications built with different frameworks.
      licence: open-source
      can: [plurals, framework integration]
    - name: Paraglide JS
      aliases: [Paraglide]
      what: A compiler turns each message into a typed function that the bundler drops if unused.
      fits: Small bundles and compile-time checking of messages matter most.
      misfits: Translations must be updated without rebuilding the application.
      licence: open-source
      can: [typed messages, tree shaking]
    - name: Own dictionaries with the Intl API
      aliases: [Intl API, custom translation helper]
      what: A small lookup function reads JSON dictionaries, and the browser formats dates and numbers.
      fits: There are few strings in two or three similar languages.
      misfits: Plurals, rich text and missing-key checks would all have to be written by the team.
      can: [no extra dependency, local formats]
  must_haves:
    - says:
        - It must support ICU MessageFormat
        - Our translators deliver ICU messages
        - Our agency will not accept messages in any syntax but ICU
        - Existing strings use ICU plural and select rules
      cues: [ICU, MessageFormat, message format]
      fails: [Own dictionaries with the Intl API]
      depends: [i18next, 'Framework-specific library (next-intl, Vue I18n)', Paraglide JS]
    - says:
        - Translations must be updated without a rebuild
        - Messages must load from a server at run time
        - We cannot ship a new build to correct a typo in one language
        - The app fetches the latest strings from our translation service when it starts
      cues: [rebuild, redeploy, run time, runtime, over the air, new build, latest strings]
      fails: [Paraglide JS]
      depends: [Lingui, 'Framework-specific library (next-intl, Vue I18n)']
    - says:
        - Messages must be extracted from the source automatically
        - Tooling must find every translatable string
        - We cannot keep lists of message keys up to date by hand
        - CI must collect new strings from the code for the translators
      cues: [extract, translatable string, missing keys, collect new strings, message keys]
      fails: [Own dictionaries with the Intl API]
      depends: ['Framework-specific library (next-intl, Vue I18n)', Paraglide JS]
    - says:
        - One library must serve applications in several frameworks
        - We cannot tie our messages to Next.js or any single framework
        - The React site, the Vue portal and the Node services share one set of strings
      cues: [several frameworks, single framework, framework-agnostic]
      fails: ['Framework-specific library (next-intl, Vue I18n)']
    - says:
        - It must work with no compiler plugin or compile step
        - We cannot add Babel or SWC macros to the build
        - The build configuration belongs to another team and is closed to plugins
      cues: [macro, compiler plugin, Babel, SWC, compile step]
      fails: [Paraglide JS]
      depends: [Lingui, 'Framework-specific library (next-intl, Vue I18n)']
    - says:
        - Translation must add no run-time library to the bundle
        - We cannot ship a message parser or i18n engine to the browser
        - Messages must compile to plain functions so that unused ones are dropped
      cues: [run-time library, runtime library, tree-shak, message parser, plain functions]
      fails: [i18next, FormatJS (react-intl), Lingui]
      depends: ['Framework-specific library (next-intl, Vue I18n)']

- topic: Translation management
  type: technology_selection
  asks:
    - Which translation management system should hold our localised strings?
    - We email spreadsheets to translators and lose track of what is done, so how should they work instead?
    - Adopt a localisation platform and translator workflow
    - How do new texts get translated, reviewed and returned to the repository?
    - Developers paste the agency's wording into JSON and PO files, and releases wait a week for it. How can this run better?
    - Translators get bare strings without screenshots and keep guessing the meaning wrongly. Where should they work?
    - Someone rewords the English and the other twelve languages silently stay out of date. How do we keep track?
    - Volunteers offer to translate the app but cannot use Git. How do we let them contribute?
    - We pay to have the same sentences translated twice, and with no glossary the terms differ between web and mobile. What would fix that?
  criteria:
    Translator experience: How easily can non-developers translate with context?
    Automation: How well does it stay in step with our repository?
    Quality control: How well does it support review, glossaries and translation memory?
    Cost: How affordable is it for our strings, languages and users?
  options:
    - name: Crowdin
      what: A hosted localisation platform with repository synchronisation and support for volunteer or professional translators.
      fits: A community or several agencies translate software and documentation continuously.
      misfits: Text may not go to an outside service, or charges by volume outgrow the budget.
      hosting: managed
      vendor: Crowdin
      licence: proprietary
      can: [translation memory, repository sync, over-the-air updates, in-context editing]
    - name: Commercial TMS (Lokalise, Phrase)
      aliases: ['Commercial localisation suite (Lokalise, Phrase)', Lokalise, Phrase, Transifex, Smartling]
      what: Hosted workspaces that connect designers, developers and paid translators through tasks and reviews.
      fits: A company localises several products and needs design integration and vendor workflows.
      misfits: There are few strings or languages to justify the subscription.
      hosting: managed
      licence: proprietary
      can: [translation memory, review workflow, over-the-air updates, design integration]
    - name: Weblate
      what: A web translation tool that commits translators' work directly to version control.
      fits: The project wants an open tool, its own hosting and Git as the record.
      misfits: The team wants polished design integration, or cannot deal with occasional merge conflicts.
      hosting: either
      licence: open-source
      can: [translation memory, repository sync, quality checks]
    - name: Translation files in the repository
      aliases: [translations in Git, PO files, JSON locale files]
      what: Locale files are edited directly and reviewed in pull requests.
      fits: There are few languages, and the developers can translate them.
      misfits: Translators do not use Git, or progress across many languages must be tracked.
      can: [version history, no extra service]
    - name: Tolgee
      what: A localisation platform whose SDKs let people edit text inside the running application.
      fits: A web team wants in-context translation and the choice of hosting it.
      misfits: Large agency workflows or long documents make up most of the work.
      hosting: either
      vendor: Tolgee
      can: [in-context editing, translation memory, machine translation]
    - name: Machine translation in CI (DeepL, LLM)
      aliases: [Machine translation in the pipeline, machine translation, DeepL, LLM translation]
      what: A build job sends new strings to a translation model and commits the results.
      fits: Many languages are needed quickly and occasional errors are tolerable.
      misfits: Legal, medical or brand wording needs a qualified person's approval.
      can: [immediate coverage, automation]
  must_haves:
    - says:
        - Translators must be able to work without Git
        - Non-developers must edit translations in a browser
        - We cannot ask linguists to edit JSON or open pull requests
        - Country managers and an agency translate through a web editor
      cues: [without Git, non-developer, non-technical, in a browser, linguist, web editor]
      fails: [Translation files in the repository, 'Machine translation in CI (DeepL, LLM)']
    - says:
        - A person must review every translation
        - Only approved human translations may be published
        - Legal has refused to publish unchecked machine output
        - A native speaker signs off all wording before it goes live
      cues: [human, review, approved, professional, native speaker, signs off, unchecked]
      depends: ['Machine translation in CI (DeepL, LLM)']
    - says:
        - Text corrections must reach users without a release
        - We need over-the-air translation updates
        - We cannot wait for an app store release to fix a mistranslation
        - Corrected wording must appear in installed apps the same day
      cues: [over-the-air, over the air, OTA, without a release, app store release, installed apps]
      fails: [Translation files in the repository, 'Machine translation in CI (DeepL, LLM)']
      depends: [Weblate]
    - says:
        - It must keep a translation memory and glossary
        - Earlier translations must be suggested for reuse
        - We will not pay to have the same sentence translated twice
        - Product terms must follow one shared termbase in every language
      cues: [translation memory, glossary, reuse, termbase, terminology, translated twice]
      fails: [Translation files in the repository]
      depends: ['Machine translation in CI (DeepL, LLM)']
    - says:
        - Unreleased text must stay inside our network
        - We may not upload product strings to an outside service
        - Wording for unannounced features is confidential and stays on our servers
      cues: [our network, outside service, unannounced, unreleased, confidential]
      fails: [Crowdin, 'Commercial TMS (Lokalise, Phrase)']
      depends: ['Machine translation in CI (DeepL, LLM)']
    - says:
        - Professional translation must be ordered from within the tool
        - We cannot find and contract translators ourselves
        - We need a built-in marketplace of translation agencies
      cues: [marketplace, order translation, ordered from, contract translators]
      fails: [Weblate, Translation files in the repository, 'Machine translation in CI (DeepL, LLM)']
      depends: [Tolgee]

- topic: Charting library
  type: technology_selection
  asks:
    - Which charting library should draw data visualisations in our web application?
    - What do we use to show line, bar and pie graphs on our screens?
    - Choose a JavaScript library for interactive dashboard charts
    - How do we plot many data points in the browser with zoom and tooltips?
    - The tab freezes when our SVG graph draws a hundred thousand readings. What should draw it instead?
    - Customers export to Excel just to see a trend line, and we want that on our own page. What do we use?
    - Our graphs are static PNGs from the server, and users want to hover, zoom and hide series. What should we pick?
    - Only one developer understands the D3 code for our axes and legends. Is there something simpler?
    - The designs call for heatmaps, stacked bars and a Sankey in our React screens. What can render them all?
  criteria:
    Chart coverage: How many of the charts and interactions that we need are built in?
    Performance: How smoothly does it draw our largest data sets?
    Customisation: How closely can it follow our designs?
    Ease of use: How quickly can we build a standard chart?
  options:
    - name: Chart.js
      aliases: [ChartJS, react-chartjs-2]
      what: A compact library that draws common chart types on a canvas.
      fits: A few standard charts are needed quickly in any framework.
      misfits: Charts must be vector graphics, of unusual types or styled with CSS.
      licence: open-source
      can: [canvas rendering, responsive charts, plugins]
    - name: D3.js
      aliases: [D3, visx]
      what: Low-level modules for scales, shapes and layouts from which any visualisation can be built.
      fits: The visualisation is bespoke and central to the product.
      misfits: Only standard charts are needed, since axes, legends and tooltips must be assembled.
      licence: open-source
      can: [full visual control, SVG rendering, maps]
    - name: Recharts
      what: Declarative React components that draw common charts as SVG.
      fits: A React dashboard shows moderate amounts of data in familiar forms.
      misfits: Very large or rapidly updating series make SVG slow.
      licence: open-source
      needs: [React]
      can: [SVG rendering, composable components]
    - name: Apache ECharts
      aliases: [ECharts]
      what: A configuration-driven library with many chart types and both canvas and SVG renderers.
      fits: Dashboards need varied, interactive charts over large data sets.
      misfits: Only a couple of simple charts are needed, and download size matters.
      vendor: Apache Software Foundation
      licence: open-source
      can: [large data sets, zooming, maps, SVG rendering]
    - name: Highcharts
      what: A commercial library with stock, map and Gantt charts and an accessibility module.
      fits: The product needs accessible, exportable charts with vendor support.
      misfits: There is no budget for a commercial licence, or the product must be wholly open source.
      vendor: Highsoft
      licence: proprietary
      can: [accessibility, export, financial charts, SVG rendering]
    - name: Plotly
      aliases: [Plotly.js]
      what: A scientific charting library whose figures can also be produced from Python and R.
      fits: Users explore statistical or three-dimensional plots.
      misfits: The page needs a small bundle or a heavily branded look.
      vendor: Plotly
      licence: open-source
      can: [3D charts, WebGL rendering, zooming, export]
  must_haves:
    - says:
        - It must stay smooth with very large data sets
        - Charts must draw hundreds of thousands of points
        - The browser may not freeze when we plot a year of sensor readings
        - Analysts pan and zoom over half a million points in one plot
      cues: [large data, thousands of, million, data points, freeze, readings]
      fails: [Recharts]
      depends: [Chart.js, D3.js]
    - says:
        - Charts must be rendered or exported as SVG
        - We need vector output for print
        - We cannot use canvas bitmaps that blur in printed reports
        - Designers open exported figures as editable vector files
      cues: [SVG, vector, print, bitmap, raster]
      fails: [Chart.js]
    - says:
        - Charts must work with screen readers and keyboards
        - Charts must meet WCAG
        - We may not publish graphs that blind users cannot explore
        - Dashboards are covered by our accessibility audit
      cues: [accessib, WCAG, screen reader, blind, keyboard]
      depends: [Chart.js, D3.js, Recharts, Apache ECharts, Plotly]
    - says:
        - It must draw geographic maps
        - We need choropleth charts
        - We cannot add a second library to shade countries on a map
        - Dashboards show figures by region on a world map
      cues: [geographic, choropleth, maps, world map, on a map]
      fails: [Recharts]
      depends: [Chart.js]
    - says:
        - Standard charts must come ready-made
        - We cannot build axes, legends and tooltips from primitives
        - Nobody on the team is a visualisation specialist, so charts must be configured, not drawn
      cues: [ready-made, primitives, out of the box, low-level, specialist]
      fails: [D3.js]
    - says:
        - It must be usable outside React
        - We cannot use charts that work only in React
        - The same graphs appear in Angular, Vue and plain HTML pages
      cues: [outside React, only in React, Angular, Vue, framework-agnostic]
      fails: [Recharts]
    - says:
        - The chart code must be a small download
        - We cannot add hundreds of kilobytes of script for a few graphs
        - Pages have a strict bundle size budget
      cues: [bundle size, kilobytes, small download, page weight]
      fails: [Plotly]
      depends: [Apache ECharts, Highcharts, Recharts]
    - says:
        - Its maker must offer a commercial support contract
        - Procurement has refused libraries with only community support
        - We need guaranteed response times when a chart breaks
      cues: [support contract, commercial support, community support, response times]
      fails: [Chart.js, D3.js, Recharts, Apache ECharts]
      depends: [Plotly]

- topic: Rich text editor
  type: technology_selection
  asks:
    - Which rich text editor should we embed in the application?
    - How do users write formatted text with headings, links and images?
    - Choose a WYSIWYG editing component
    - What should our collaborative document editor be built on?
    - Authors type raw HTML into a textarea to get bold and bullet lists. What should we give them?
    - Pasting from Word wrecks the formatting in our contenteditable box, and the cursor jumps about. What should replace it?
    - Users want to write notes as in Notion, with slash commands, mentions and draggable blocks. What do we build on?
    - Our Draft.js comment box is no longer maintained and cannot do tables. Where do we go next?
    - Staff need a toolbar for headings, links and inline pictures when composing articles in our product. What should we embed?
  criteria:
    Extensibility: How easily can we add our own kinds of content?
    Readiness: How much works without building the interface ourselves?
    Collaboration: How well does it support several people editing at once?
    Licensing: How well do its terms and costs suit our product?
  options:
    - name: Tiptap (ProseMirror)
      aliases: [Tiptap, ProseMirror, BlockNote]
      what: A headless editor with a strict document schema, assembled from extensions.
      fits: The product needs custom blocks, its own interface and collaborative editing.
      misfits: The team wants a finished word processor, or will not pay for advanced extensions.
      licence: open-source
      can: [custom nodes, collaborative editing, JSON and HTML output]
    - name: Lexical
      what: A small editor core with immutable state and plugins, best supported in React.
      fits: A React team builds a tailored editor where speed and accessibility matter.
      misfits: The team needs a complete toolbar and advanced features with little work.
      vendor: Meta
      licence: open-source
      can: [custom nodes, collaborative editing, JSON and HTML output]
    - name: CKEditor or TinyMCE
      aliases: [CKEditor, TinyMCE]
      what: Complete editors with toolbars, tables and optional paid features for office-style work.
      fits: Business users expect word-processor features and paste from office documents.
      misfits: Neither copyleft terms nor a commercial licence is acceptable.
      vendor: Tiugo Technologies
      can: [ready-made toolbar, tables, paste from Word]
    - name: Quill
      aliases: [Quill.js, React Quill]
      what: A simple editor with ready themes that stores content as a flat list of changes.
      fits: Comments or descriptions need basic formatting quickly.
      misfits: Documents need nested structures, complex tables or many custom blocks.
      licence: open-source
      can: [ready-made toolbar, JSON output]
    - name: Slate
      aliases: [Slate.js, Plate]
      what: A React toolkit in which the team defines the document model and its rendering.
      fits: The editing experience is unusual and needs complete control.
      misfits: The team cannot absorb API changes and input quirks on mobile browsers.
      licence: open-source
      needs: [React]
      can: [custom nodes, JSON output]
    - name: Markdown text area with preview
      aliases: [Markdown editor, plain textarea, EasyMDE]
      what: Users type Markdown as plain text and see a rendered preview.
      fits: Authors are technical, and content should be portable and easy to compare.
      misfits: Authors expect to see formatting as they type, without learning a syntax.
      can: [plain text storage, small footprint]
  must_haves:
    - says:
        - Several people must edit one document at once
        - It must support real-time collaboration
        - We cannot lock a document while one colleague has it open
        - Co-authors type together and see each other's cursors, as in Google Docs
      cues: [collaborat, at once, simultaneous, Yjs, co-edit, cursors, Google Docs, co-author]
      depends: [CKEditor or TinyMCE, Quill, Slate, Markdown text area with preview]
    - says:
        - Editing must be WYSIWYG
        - Non-technical authors must never see markup
        - Our writers have refused to learn Markdown syntax
        - Authors see bold, headings and pictures as they type, as in Word
      cues: [WYSIWYG, non-technical, markup, learn Markdown, as they type]
      fails: [Markdown text area with preview]
    - says:
        - It must come with a finished toolbar
        - We cannot build the editor's interface ourselves
        - We have no time to assemble menus and dialogs around a headless editor
        - It must be a complete drop-in editor with its buttons included
      cues: [toolbar, out of the box, ready-made, interface ourselves, drop-in, assemble]
      depends: [Tiptap (ProseMirror), Lexical, Slate]
    - says:
        - Authors must edit tables with merged cells
        - Documents contain complex tables
        - We cannot lose rows and columns when people paste from Word
        - Reports hold tables whose cells span several columns
      cues: [tables, merged cells, merge cells, rows and columns, cells span]
      fails: [Markdown text area with preview]
      depends: [Quill, Slate]
    - says:
        - Content must be kept as the exact Markdown that was typed
        - The editor may not rewrite or normalise the source text
        - Documents are plain text files whose diffs are reviewed line by line
      cues: [exact Markdown, source text, diffs, round-trip, plain text]
      fails: [Tiptap (ProseMirror), Lexical, CKEditor or TinyMCE, Quill, Slate]
    - says:
        - Documents must hold deeply nested custom blocks
        - We cannot use a flat document model
        - Authors put our own widgets inside columns and call-outs, as in Notion
      cues: [nested, custom blocks, flat document, Notion]
      fails: [Quill, Markdown text area with preview]
      depends: [CKEditor or TinyMCE]

- topic: Mobile app approach
  type: architecture_style
  asks:
    - Should our mobile app be native or cross-platform?
    - How do we get our product onto both iPhones and Android phones?
    - Choose the technology for the iOS and Android apps
    - Should we build the phone app in React Native, Flutter or as a web app?
    - Every feature gets written twice, in Swift and Kotlin, and Android is always months behind. What should we do?
    - Customers keep looking for us in the App Store, but we only have a website and web developers. What is the best route?
    - Our Cordova app scrolls badly and its camera and Bluetooth plugins keep breaking. What should we rebuild it in?
    - Xamarin is out of support and our phone app depends on it. Where do we move?
    - Two developers have six months to launch on iPhone and Android, with push notifications and GPS. How should they build it?
  criteria:
    User experience: How fast and at home does it feel on each platform?
    Code sharing: How much work serves both platforms?
    Device access: How fully can it use hardware and operating system features?
    Team fit: How well does it match the skills that we have?
  options:
    - name: React Native
      aliases: [Expo]
      what: React code in JavaScript or TypeScript drives each platform's native views.
      fits: A team that knows React wants one code base for both app stores.
      misfits: The app is dominated by heavy graphics or platform features that need native modules.
      vendor: Meta
      licence: open-source
      needs: [React]
      can: [shared interface code, native views, over-the-air updates]
    - name: Flutter
      what: A Dart toolkit that draws its own widgets identically on every platform.
      fits: A custom, animated design must look the same everywhere from one code base.
      misfits: The team does not want Dart, or needs real platform controls and shared web code.
      vendor: Google
      licence: open-source
      can: [shared interface code, custom rendering, hot reload]
    - name: Native apps (Swift and Kotlin)
      aliases: [native apps, fully native, native iOS and Android, SwiftUI, Jetpack Compose]
      what: A separate app is written for each platform with its own language and toolkit.
      fits: The app is the core product and needs the best performance and newest platform features.
      misfits: The team cannot staff two code bases and build every feature twice.
      can: [full device access, native views, background work]
    - name: Progressive web app (PWA)
      aliases: [Progressive web app, PWA, responsive web app, mobile web]
      what: A website that can be installed on the home screen and cached for offline use.
      fits: Reach and immediate updates matter more than store presence or hardware access.
      misfits: It needs Bluetooth, background work or App Store distribution on iOS.
      can: [immediate updates, offline use, no store review]
    - name: Kotlin Multiplatform
      aliases: [KMP, KMM, Compose Multiplatform]
      what: Shared Kotlin code compiles for both platforms, under either native or shared interfaces.
      fits: An Android team wants to share business logic while keeping native screens.
      misfits: The team has only web skills, or iOS developers resist a Kotlin toolchain.
      vendor: JetBrains
      licence: open-source
      can: [shared logic, full device access, gradual adoption]
    - name: Web view wrapper (Capacitor, Ionic)
      aliases: [Capacitor, Ionic, Cordova, hybrid app]
      what: A web application runs inside a native shell, reaching the device through plugins.
      fits: An existing web application must reach the app stores quickly.
      misfits: Users expect native gestures and smooth performance on demanding screens.
      licence: open-source
      can: [web code reuse, store distribution, over-the-air updates]
    - name: .NET MAUI
      aliases: [MAUI]
      what: C# and XAML code maps to native controls on mobile and desktop platforms.
      fits: A .NET team builds business apps and shares libraries with its backend.
      misfits: The team lacks .NET skills or needs a wide choice of mobile libraries.
      vendor: Microsoft
      licence: open-source
      needs: [.NET]
      can: [shared interface code, native views]
  must_haves:
    - says:
        - One code base must serve iOS and Android
        - We cannot maintain two separate apps
        - We cannot afford to build every feature twice
        - One small team has to ship to both iPhone and Android
      cues: [one code base, single codebase, one codebase, single code base, two separate, cross-platform, twice, two teams]
      fails: [Native apps (Swift and Kotlin)]
    - says:
        - It must be listed in the App Store and Google Play
        - Users must install it from the app stores
        - The client has refused anything that is only added to the home screen from a browser
        - Customers expect to find and download it in Apple's and Google's stores
      cues: [app store, Google Play, Play Store, home screen]
      fails: [Progressive web app (PWA)]
    - says:
        - It must use Bluetooth or NFC on every phone
        - It must track location in the background
        - We cannot be limited to the hardware that Safari exposes
        - The app pairs with our sensor over Bluetooth on iPhones too
      cues: [Bluetooth, BLE, NFC, background, HealthKit, pairs with, geofenc]
      fails: [Progressive web app (PWA)]
      depends: ['Web view wrapper (Capacitor, Ionic)']
    - says:
        - Fixes must reach users without store review
        - We need over-the-air code updates
        - We cannot wait days for Apple to approve an urgent fix
        - We push code to installed apps on the day that it is written
      cues: [over-the-air, over the air, OTA, store review, Apple to approve, hotfix, CodePush]
      fails: [Native apps (Swift and Kotlin), Kotlin Multiplatform, .NET MAUI]
      depends: [Flutter]
    - says:
        - It must be written in JavaScript or TypeScript
        - Our web developers must build it with their existing skills
        - We cannot hire or retrain for Swift, Kotlin or Dart
        - Everyone on the team is a React and TypeScript developer
      cues: [JavaScript, TypeScript, web developers, retrain, web skills]
      fails: [Flutter, Native apps (Swift and Kotlin), Kotlin Multiplatform, .NET MAUI]
    - says:
        - The app must use only Apple's and Google's own toolkits
        - Security has refused any third-party cross-platform runtime in the app
        - We must adopt new operating system APIs on release day with no bridge or plugin
      cues: [own toolkits, cross-platform runtime, release day, no bridge, first-party SDK]
      fails: [React Native, Flutter, Progressive web app (PWA), 'Web view wrapper (Capacitor, Ionic)', .NET MAUI]
      depends: [Kotlin Multiplatform]
    - says:
        - Screens must use the platform's real controls
        - We may not ship a web view or imitation widgets
        - It must look and behave exactly like the system's own apps
      cues: [native controls, real controls, native widgets, native look, web view, webview]
      fails: [Flutter, Progressive web app (PWA), 'Web view wrapper (Capacitor, Ionic)']
      depends: [Kotlin Multiplatform]
    - says:
        - People must be able to use it without installing anything
        - We cannot ask occasional visitors to download an app
        - It must open straight from a link or QR code
      cues: [without installing, no install, QR code, from a link]
      fails: [Native apps (Swift and Kotlin), .NET MAUI]
      depends: [React Native, Flutter, Kotlin Multiplatform, 'Web view wrapper (Capacitor, Ionic)']

- topic: Mobile app UI architecture
  type: design_pattern
  asks:
    - Which presentation pattern should structure the screens of our mobile app?
    - Our view controllers and activities are huge and untestable, so where should screen logic go?
    - Adopt MVVM or unidirectional data flow in the iOS and Android apps
    - How do we separate views, state and business logic in the phone app?
    - One Fragment has three thousand lines mixing network calls, validation and button handlers. How should we break it up?
    - Rotating the phone loses the screen's state, and a spinner sometimes shows alongside an error. How should screens be structured?
    - Our SwiftUI views call the API directly, so checking any logic needs the simulator. Where should that code go?
    - Each developer builds Compose screens differently, some with view models, some with presenters. What should we agree on?
    - Our Flutter widgets are full of setState calls and business rules, and small changes cause odd bugs. What pattern would help?
  criteria:
    Testability: How easily can screen logic be tested without a device?
    Simplicity: How little boilerplate does a screen need?
    Predictability: How easy is it to follow changes of state?
    Toolkit fit: How naturally does it work with our UI toolkit?
  options:
    - name: MVVM
      aliases: [Model-View-ViewModel, view models]
      what: Each view observes a view model that holds its state and handles its actions.
      fits: The team wants a widely known, testable pattern that suits declarative toolkits.
      misfits: Many screens share intricate state, and view models grow large or disagree.
      can: [data binding, testable logic]
    - name: Unidirectional data flow (MVI, TCA, BLoC)
      aliases: [MVI, Model-View-Intent, TCA, Composable Architecture, BLoC, unidirectional data flow]
      what: Events pass through one handler that produces the next immutable state for the view.
      fits: Screens have complex state and side effects that must be reproducible.
      misfits: Screens are simple, so the extra types and learning slow the team.
      can: [immutable state, traceable events, testable logic]
    - name: MVC
      aliases: [Model-View-Controller]
      what: A controller owns each screen and mediates directly between views and models.
      fits: A small app uses an imperative toolkit and follows its defaults.
      misfits: Controllers accumulate networking and business logic that is hard to test.
      can: [little boilerplate, platform conventions]
    - name: VIPER or Clean Architecture
      aliases: [VIPER, Clean Architecture, Clean Swift, RIBs]
      what: Each feature is divided into view, presenter, use cases, entities and routing behind interfaces.
      fits: A large team needs strict, uniform boundaries across many features.
      misfits: A small team moves quickly or uses a declarative toolkit that owns navigation.
      can: [strict layering, separate navigation, testable logic]
    - name: MVP
      aliases: [Model-View-Presenter]
      what: A presenter holds the logic and tells a passive view what to show through an interface.
      fits: An older app with imperative views needs tests without a reactive framework.
      misfits: The toolkit is declarative and draws from state instead of taking commands.
      can: [passive views, testable logic]
    - name: Model-View (MV) with no view models
      aliases: [Views bound directly to models, MV pattern, plain SwiftUI state, setState]
      what: Declarative views keep their own state and observe shared models with no layer between.
      fits: The app is small and its screens mostly display data.
      misfits: Substantial presentation logic would be trapped inside views.
      can: [little boilerplate, platform conventions]
  must_haves:
    - says:
        - Screen logic must be unit-testable without the UI
        - Tests must run without a simulator
        - We cannot boot a device or emulator to test presentation logic
        - Every screen's behaviour is covered by fast tests in CI
      cues: [unit-test, unit test, testable, simulator, emulator]
      fails: [MVC]
      depends: [Model-View (MV) with no view models]
    - says:
        - It must suit SwiftUI or Jetpack Compose
        - Our interface is declarative
        - We may not write new screens in UIKit or XML layouts
        - All new screens are built in SwiftUI and Compose
      cues: [SwiftUI, Compose, declarative]
      fails: [MVC, MVP]
      depends: [VIPER or Clean Architecture]
    - says:
        - Every change of state must be traceable to an event
        - Each screen must have one immutable state
        - State may not be mutated from anywhere but a reducer
        - We reproduce bugs from a log of the actions that led to them
      cues: [traceable, immutable, unidirectional, replay, reducer, log of the actions, single source of truth]
      fails: [MVC, MVP, Model-View (MV) with no view models]
      depends: [MVVM, VIPER or Clean Architecture]
    - says:
        - A simple screen must need little boilerplate
        - The team has refused to write several files or action types for each screen
        - Junior developers must add a screen without learning an architecture framework
      cues: [boilerplate, ceremony, several files, junior]
      fails: [VIPER or Clean Architecture, 'Unidirectional data flow (MVI, TCA, BLoC)']
      depends: [MVP]
    - says:
        - It must work without data binding or reactive streams
        - We cannot introduce Rx, Combine or observable state
        - Views are updated by explicit method calls in our legacy toolkit
      cues: [data binding, reactive, RxSwift, RxJava, explicit method]
      fails: [MVVM, Model-View (MV) with no view models]
      depends: ['Unidirectional data flow (MVI, TCA, BLoC)']

- topic: On-device storage
  type: data_model
  asks:
    - How should the mobile or desktop app persist data locally?
    - Where does the app keep records on the phone so that they are there without a signal?
    - Choose a local database for offline data on the client
    - Should cached data on the device go in SQLite, a key-value store or files?
    - We stuff one huge JSON blob into SharedPreferences and the app takes seconds to open. Where should it go?
    - Field staff lose their drafts when the phone kills the app before it reconnects. Where should we save them?
    - Users need to search and filter fifty thousand records on a tablet in aeroplane mode. What should hold them?
    - Our offline web app has hit the localStorage quota. What should it keep its data in?
    - Realm is being retired and all the data on our users' handsets is in it. What do we switch to?
  criteria:
    Querying: How well can it search and relate the data that we keep?
    Portability: How well does it cover all our client platforms?
    Evolution: How safely can stored data be migrated between app versions?
    Simplicity: How little code and set-up does it need?
  options:
    - name: SQLite (Room, GRDB)
      aliases: [SQLite, Room, GRDB, SQLDelight, Drift, SQLCipher]
      what: An embedded relational database in one file, usually reached through a typed library.
      fits: The app holds much structured data and needs queries, transactions and migrations.
      misfits: Only a few settings are stored, or synchronisation must come built in.
      licence: open-source
      can: [SQL queries, transactions, full-text search]
    - name: Key-value store (UserDefaults, DataStore, MMKV)
      aliases: [UserDefaults, SharedPreferences, Jetpack DataStore, MMKV, AsyncStorage, localStorage]
      what: Small values are saved and read by key.
      fits: The app keeps preferences, flags and a little cached data.
      misfits: Records are numerous, related or must be searched.
      can: [simple API, fast reads]
    - name: Core Data or SwiftData
      aliases: [Core Data, SwiftData]
      what: Apple's frameworks for persisting an object graph, with optional iCloud synchronisation.
      fits: The app runs only on Apple devices and wants close integration with their toolkits.
      misfits: The storage layer must be shared with Android or the web.
      vendor: Apple
      licence: proprietary
      needs: [Apple]
      can: [object relationships, iCloud sync, migrations]
    - name: Offline-first sync database (Couchbase Lite, PowerSync)
      aliases: ['Syncing database (Couchbase Lite, PowerSync)', Couchbase Lite, PowerSync, Firestore offline persistence, RxDB, PouchDB]
      what: A local database that replicates changes to and from a matching backend.
      fits: Users edit offline on several devices and the team does not want to write synchronisation.
      misfits: The backend cannot be adapted to it, or dependence on its vendor is unacceptable.
      can: [offline sync, conflict handling, live queries]
    - name: IndexedDB
      aliases: [Dexie, Dexie.js]
      what: The browser's transactional store of objects with indexes.
      fits: A web app or web view keeps sizeable structured data offline.
      misfits: The app is native, needs joins or cannot risk the browser evicting its data.
      can: [indexes, transactions, binary data]
    - name: Plain files
      aliases: [JSON files, file storage]
      what: Documents and media are written whole to the app's private directory.
      fits: Data is read and saved as complete documents or large binary objects.
      misfits: Records need queries, partial updates or concurrent writers.
      can: [large objects, easy export]
  must_haves:
    - says:
        - We must query and filter many records on the device
        - Local data must be searchable by index
        - We cannot load the whole data set into memory to find one record
        - Field staff search tens of thousands of items while offline
      cues: [query, queries, filter, searchable, index, whole data set, thousands of]
      fails: ['Key-value store (UserDefaults, DataStore, MMKV)', Plain files]
    - says:
        - It must work on both Android and iOS
        - The storage layer must be cross-platform
        - We cannot use a persistence layer that exists only on Apple devices
        - iPhone and Android builds share one schema and data layer
      cues: [Android, cross-platform, both platforms, only on Apple]
      fails: [Core Data or SwiftData]
      depends: [IndexedDB]
    - says:
        - Synchronisation with the server must be built in
        - Offline edits must sync automatically
        - We cannot write our own replication and conflict handling
        - Edits made without signal must merge with the backend by themselves
      cues: [sync, replicat, conflict, merge with]
      fails: ['SQLite (Room, GRDB)', 'Key-value store (UserDefaults, DataStore, MMKV)', IndexedDB, Plain files]
      depends: [Core Data or SwiftData]
    - says:
        - Changes to several records must be atomic
        - Local writes must be transactional
        - A crash may not leave an order half saved
        - A record and its line items are written together or not at all
      cues: [atomic, transaction, ACID, half saved, half-written, not at all]
      fails: [Plain files]
      depends: ['Key-value store (UserDefaults, DataStore, MMKV)', 'Offline-first sync database (Couchbase Lite, PowerSync)']
    - says:
        - It must work with our existing backend unchanged
        - We cannot add a sync gateway or another server component
        - Devices may talk only to our own REST API
      cues: [backend unchanged, sync gateway, server component, REST API]
      fails: ['Offline-first sync database (Couchbase Lite, PowerSync)']
    - says:
        - There must be no database schema or migrations on the device
        - We will not embed a database for a handful of settings
        - Only a few preferences and flags are ever saved
      cues: [migrations, handful of, few preferences, no database]
      fails: ['SQLite (Room, GRDB)', Core Data or SwiftData, 'Offline-first sync database (Couchbase Lite, PowerSync)', IndexedDB]

- topic: Desktop app framework
  type: technology_selection
  asks:
    - Which framework should we build the desktop application with?
    - How do we ship a program that people install on Windows, macOS and Linux?
    - Choose a cross-platform GUI toolkit for the desktop client
    - Should we wrap our web app in Electron or write a native desktop program?
    - Our WinForms program only runs on Windows and customers keep asking for a Mac version. What do we rewrite it in?
    - Users complain that our little tray utility is a 200 MB download and eats a gigabyte of RAM. What else could we build on?
    - The browser won't give us local folders, serial ports or global shortcuts, so we need an installed program. What should we use?
    - Our old Swing client looks dated and blurry on high-resolution monitors. What should replace it?
    - Colleagues won't touch a terminal and want a double-clickable .exe or .dmg with windows and menus. What do we make it with?
  criteria:
    Footprint: How small are its installer and memory use?
    Platform reach: How consistently does it run on the systems that we support?
    System integration: How well does it use native controls and operating system features?
    Team fit: How much of our existing skill and code does it reuse?
  options:
    - name: Electron
      what: A web application packaged with its own copies of Chromium and Node.js.
      fits: A web team wants identical rendering everywhere and mature packaging and updates.
      misfits: Installer size and memory use must be low.
      vendor: OpenJS Foundation
      licence: open-source
      needs: [Node.js]
      can: [web code reuse, automatic updates, consistent rendering]
    - name: Tauri
      what: A web interface shown in the system's web view, backed by a Rust core.
      fits: The team wants web technology with small installers and restricted system access.
      misfits: Differences between system web views are unacceptable, or nobody can maintain Rust.
      licence: open-source
      needs: [Rust]
      can: [web code reuse, small installers, automatic updates]
    - name: Qt
      aliases: [PySide, PyQt, QML]
      what: A mature C++ toolkit with widgets, a declarative interface language and Python bindings.
      fits: A demanding technical application must run on desktops and embedded devices.
      misfits: The team has only web skills, or can accept neither LGPL duties nor commercial fees.
      vendor: Qt Group
      can: [native performance, rich widgets, embedded targets]
    - name: Native toolkit per platform (WinUI, SwiftUI)
      aliases: [WinUI, WPF, SwiftUI, AppKit, native desktop app]
      what: Each operating system gets an application written with its own toolkit.
      fits: One platform dominates and the application must feel entirely at home there.
      misfits: A small team must support several operating systems.
      can: [native controls, full system access]
    - name: Flutter
      aliases: [Flutter desktop]
      what: A Dart toolkit that draws the same custom interface on desktop and mobile.
      fits: A Flutter mobile app already exists, or one design must cover every device.
      misfits: The application needs native controls or mature desktop-specific libraries.
      vendor: Google
      licence: open-source
      can: [code shared with mobile, consistent rendering]
    - name: Avalonia
      aliases: [Avalonia UI]
      what: A cross-platform .NET toolkit that draws its own controls from XAML.
      fits: A C# team needs Windows, macOS and Linux, perhaps starting from WPF code.
      misfits: The team has no .NET background or wants to reuse a web interface.
      licence: open-source
      needs: [.NET]
      can: [data binding, consistent rendering]
    - name: JavaFX or Compose Multiplatform
      aliases: [JavaFX, Compose Multiplatform, Compose Desktop, Swing]
      what: JVM toolkits for desktop interfaces, shipped together with a Java runtime.
      fits: The application's logic is already written in Java or Kotlin.
      misfits: Quick start-up, a small download or a native look is essential.
      licence: open-source
      needs: [JVM]
      can: [JVM code reuse, consistent rendering]
  must_haves:
    - says:
        - One code base must run on Windows and macOS and Linux
        - The application must be cross-platform
        - We cannot staff a separate client for each operating system
        - Customers run Macs, Windows PCs and Ubuntu, and one team serves them all
      cues: [cross-platform, Linux, one code base, single codebase, each operating system, Ubuntu]
      fails: ['Native toolkit per platform (WinUI, SwiftUI)']
    - says:
        - It must reuse our existing web interface
        - The interface must be built with HTML and JavaScript
        - We cannot rewrite the screens that we already have in React
        - The desktop client shows the same front end as the browser version
      cues: [web interface, web app, web UI, HTML, React, JavaScript, browser version]
      fails: ['Native toolkit per platform (WinUI, SwiftUI)', Flutter, Avalonia, JavaFX or Compose Multiplatform]
      depends: [Qt]
    - says:
        - The installer and memory footprint must be small
        - It must be lightweight enough for old machines
        - We may not bundle a whole copy of Chromium
        - It runs all day on old laptops with little RAM
      cues: [footprint, installer, lightweight, memory, binary size, RAM, old laptops, download size]
      fails: [Electron]
      depends: [JavaFX or Compose Multiplatform, Qt, Avalonia]
    - says:
        - It must use the operating system's own controls
        - It must have a native look and feel
        - Users have refused applications that feel like a web page in a window
        - Menus, dialogs and widgets must be the platform's real ones
      cues: [native look, native controls, native widgets, own controls, real ones, feel native]
      fails: [Electron, Tauri, Flutter, Avalonia, JavaFX or Compose Multiplatform]
      depends: [Qt]
    - says:
        - It must ship its own rendering engine
        - We cannot depend on whichever web view is installed on the machine
        - Screens must render identically on every operating system
      cues: [rendering engine, system web view, WebView2, identically]
      fails: [Tauri, 'Native toolkit per platform (WinUI, SwiftUI)']
    - says:
        - It must be written entirely in JavaScript or TypeScript
        - Nobody here can maintain C++, Rust or other native code
        - The team consists only of web developers
      cues: [TypeScript, web developers, native code, C++]
      fails: [Qt, 'Native toolkit per platform (WinUI, SwiftUI)', Flutter, Avalonia, JavaFX or Compose Multiplatform]
      depends: [Tauri]

- topic: Game engine
  type: technology_selection
  asks:
    - Which game engine should we build on?
    - What do we use to make an interactive 2D or 3D world with physics and animation?
    - Select the real-time engine for our game or simulation
    - Should the game use Unity, Unreal, Godot or an engine of our own?
    - We spend more time on our own OpenGL renderer and collision code than on gameplay. What should we move to?
    - Our artists want to lay out levels, sprites and lighting without waiting for a programmer. What should we build in?
    - Unity's pricing changes have us worried about our next title. What are the alternatives?
    - Our canvas platformer prototype has to ship on Steam and consoles with controller support. What do we remake it in?
    - We need a VR walk-through with realistic shadows, Blender models and a steady frame rate. What should power it?
  criteria:
    Graphics fit: How well does it deliver the kind of visuals that we need?
    Platform reach: How easily does it ship to our target devices?
    Productivity: How quickly can our programmers and artists iterate?
    Terms: How favourable and predictable are its fees and licence?
  options:
    - name: Unity
      aliases: [Unity3D]
      what: A general-purpose engine scripted in C#, with a large asset store.
      fits: The game targets mobile, consoles or headsets and benefits from ready-made assets.
      misfits: The studio wants full source access and freedom from changing subscription terms.
      vendor: Unity Technologies
      licence: proprietary
      can: [2D and 3D, console export, visual editor, virtual reality]
    - name: Unreal Engine
      aliases: [Unreal]
      what: A high-end 3D engine programmed in C++ and visual Blueprints.
      fits: A PC or console title needs realistic graphics and built-in multiplayer.
      misfits: The game is small, two-dimensional or meant for browsers, or royalties are unacceptable.
      vendor: Epic Games
      licence: source-available
      can: [high-end 3D, console export, visual scripting, networking]
    - name: Godot
      aliases: [Godot Engine]
      what: A lightweight engine built around scenes of nodes, scripted in GDScript or C#.
      fits: A small team makes a 2D or modest 3D game and wants no fees.
      misfits: The title needs top-end graphics or console support without third-party help.
      licence: open-source
      can: [2D and 3D, visual editor, web export]
    - name: Browser engine (Phaser, Babylon.js, Three.js)
      aliases: [Phaser, Babylon.js, Three.js, PixiJS, PlayCanvas]
      what: JavaScript libraries that draw games directly in a web page.
      fits: Players must start at once from a link, and the team knows web development.
      misfits: The game targets consoles or needs large, demanding worlds.
      licence: open-source
      can: [web export, quick loading, page integration]
    - name: Code-first framework (Bevy, MonoGame)
      aliases: [Bevy, MonoGame, libGDX, raylib]
      what: Libraries supply rendering, input and audio, and the game is assembled in code.
      fits: Programmers want control of the architecture for a systems-heavy game.
      misfits: Designers and artists need a mature visual editor.
      licence: open-source
      can: [architectural control, small runtime]
    - name: Custom engine
      aliases: [in-house engine, own engine]
      what: The team writes its own engine on top of graphics and platform APIs.
      fits: The game has technical needs that no existing engine meets.
      misfits: Time spent on tools and porting would come out of making the game.
      can: [full control, no engine fees]
  must_haves:
    - says:
        - The game must ship on consoles
        - We must release on PlayStation and Xbox and Switch
        - The publisher will not sign a title that is missing from consoles
        - Our contract promises a Nintendo Switch version at launch
      cues: [console, PlayStation, Xbox, Nintendo]
      fails: ['Browser engine (Phaser, Babylon.js, Three.js)']
      depends: [Godot, 'Code-first framework (Bevy, MonoGame)', Custom engine]
    - says:
        - The game must run in a web browser
        - We need a WebGL build
        - Players cannot be asked to download or install anything
        - Pupils open the game from a link on school Chromebooks
      cues: [browser, WebGL, HTML5, web export, Chromebook, from a link]
      fails: [Unreal Engine]
      depends: ['Code-first framework (Bevy, MonoGame)', Custom engine]
    - says:
        - We must pay no royalties or seat fees
        - The engine must take no share of revenue
        - We cannot hand a percentage of sales to an engine maker
        - The engine must stay free however well the game sells
      cues: [royalt, seat, revenue, fees, percentage of sales, runtime fee]
      depends: [Unity, Unreal Engine]
    - says:
        - Designers must have a visual scene editor
        - Artists must build levels without code
        - Level designers cannot wait for a programmer to place objects
        - Artists lay out scenes by drag and drop
      cues: [editor, without code, visual scripting, level design, drag and drop]
      fails: ['Code-first framework (Bevy, MonoGame)', Custom engine]
      depends: ['Browser engine (Phaser, Babylon.js, Three.js)']
    - says:
        - We must be free to change and rebuild the engine's source
        - We cannot depend on a closed engine whose bugs we are unable to patch
        - Full engine source must be available without an enterprise contract
      cues: [engine source, source code, source access, closed engine]
      fails: [Unity]
    - says:
        - Console support must come from the engine's maker
        - We cannot rely on a porting house or third-party console ports
        - Official PlayStation and Xbox export must be included
      cues: [porting, official, third-party console, first-party]
      fails: [Godot, 'Browser engine (Phaser, Babylon.js, Three.js)', Custom engine]
      depends: ['Code-first framework (Bevy, MonoGame)']
