- topic: Content management system
  type: technology_selection
  asks:
    - Which content management system should we use?
    - How can marketing change the words and pages on the site without asking a developer?
    - Headless CMS, WordPress or Markdown in the repository?
    - CMS for editorial content and the marketing site
    - Fixing a typo on the home page takes a ticket, a developer and a deployment. What would let writers do it themselves?
    - Our blog runs on an old WordPress with forty plug-ins that nobody dares update. What should we move to?
    - Editors e-mail Word documents that we paste into HTML, and they want drafts, previews and scheduled publishing. What do we give them?
    - The same articles are copied by hand into the website and the mobile app. Where should they be written and kept?
    - Campaign landing pages wait weeks for an engineering sprint. What could marketing build them in?
  criteria:
    Editing: How easily can non-technical people write, preview and publish?
    Flexibility: How freely can we model content and present it in our own front ends?
    Operability: How little hosting and patching does it need?
    Cost: How affordable does it stay with more editors, languages and traffic?
  options:
    - name: Hosted headless CMS (Contentful or Sanity)
      aliases: [Contentful, Sanity, Storyblok, Prismic, DatoCMS, Contentstack]
      what: A service stores structured content and delivers it to any front end through an API.
      fits: Several sites or apps share content and the team wants nothing to host.
      misfits: Fees jump with seats and locales, and developers must build pages and previews.
      hosting: managed
      licence: proprietary
      can: [content API, localisation, editorial workflow]
    - name: Self-hosted headless CMS (Strapi or Payload)
      aliases: [Strapi, Payload CMS, Directus, KeystoneJS]
      what: An application that we run provides an editing interface and a content API over our database.
      fits: Content must stay in our database and the team wants to extend the CMS in code.
      misfits: Hosting and upgrades fall to us, and some workflow features are paid.
      hosting: either
      needs: [Node.js]
      can: [content API, localisation, custom extensions]
    - name: WordPress
      aliases: [WordPress VIP, WP Engine, headless WordPress]
      what: A widely known CMS that renders pages through themes and plug-ins.
      fits: Editors know it already and the site is mostly articles and pages.
      misfits: Plug-ins need constant patching, and structured content for apps is awkward.
      hosting: either
      licence: open-source
      needs: [PHP]
      can: [visual editing, themes, content API]
    - name: Git-based CMS (Markdown files)
      aliases: [Markdown files in Git, Git-based CMS, MDX, Decap CMS, TinaCMS, Keystatic]
      what: Content lives in the repository and is published by the site's build.
      fits: Authors are technical and changes should be reviewed like code.
      misfits: Many non-technical editors need scheduling, permissions and immediate publishing.
    - name: Site builder (Webflow or Framer)
      aliases: [Webflow, Framer, Squarespace, Wix]
      what: A hosted visual tool in which designers build and publish the whole site.
      fits: Marketing should own a brochure site without engineers.
      misfits: Content must feed the product, or the site needs custom logic and portability.
      hosting: managed
      licence: proprietary
    - name: Structured traditional CMS (Drupal or Wagtail)
      aliases: [Drupal, Wagtail, Umbraco, TYPO3]
      what: A framework-based CMS with rich content types, permissions and approval workflows.
      fits: A large institution has many editors, languages and publishing rules.
      misfits: It needs specialist developers and is heavy for a small site.
      hosting: either
      licence: open-source
      can: [editorial workflow, localisation, content API]
    - name: Enterprise DXP (Adobe Experience Manager, Sitecore)
      aliases: [Enterprise suite (Adobe Experience Manager), Adobe Experience Manager, AEM, Sitecore, digital experience platform]
      what: A suite that combines content, asset management and personalisation.
      fits: A global company runs many brands and markets with a large budget.
      misfits: Licences and implementation are very costly, and leaving is difficult.
      hosting: either
      licence: proprietary
  must_haves:
    - says:
        - Non-technical editors can publish without a developer
        - Editors must not need Git
        - Marketing cannot raise an engineering ticket for every wording change
        - Editors who have never written code publish pages on their own
      cues: [non-technical, without a developer, need Git, marketing team, engineering ticket, editors]
      depends: [Git-based CMS (Markdown files)]
    - says:
        - The same content is delivered to our apps through an API
        - Content must be reusable across channels
        - Content may not be locked inside one website's templates
        - The same articles feed the site, the mobile app and in-store screens
      cues: [API, channels, headless, mobile app, structured content]
      depends: [WordPress, Git-based CMS (Markdown files), Site builder (Webflow or Framer)]
    - says:
        - Content is versioned in Git with the code
        - Every content change goes through a pull request
        - We may not keep copy in a database outside source control
        - Text is reviewed, merged and rolled back with the code
      cues: [versioned in Git, pull request, in the repository, source control, with the code]
      fails: [Hosted headless CMS (Contentful or Sanity), Self-hosted headless CMS (Strapi or Payload), WordPress, Site builder (Webflow or Framer), Structured traditional CMS (Drupal or Wagtail), 'Enterprise DXP (Adobe Experience Manager, Sitecore)']
    - says:
        - Content can be managed in several languages
        - We need translation workflows
        - We cannot keep a separate copy of the site for each country
        - Every page is published in English, French and German
      cues: [languages, translat, locali, multilingual, each country, French, German]
      depends: [WordPress, Git-based CMS (Markdown files), Site builder (Webflow or Framer)]
    - says:
        - Changes must go live without a commit or rebuild
        - The newsroom cannot wait for a deployment to publish
        - Corrections must appear the moment that an editor saves them
      cues: [rebuild, deployment, commit, go live]
      fails: [Git-based CMS (Markdown files)]
      depends: [Hosted headless CMS (Contentful or Sanity), Self-hosted headless CMS (Strapi or Payload)]
    - says:
        - It must render the website without a separate front end
        - We have no developers to build and host a front end
        - Themes and page templates must come with the product
      cues: [separate front end, no developers, themes, page templates]
      fails: [Hosted headless CMS (Contentful or Sanity), Self-hosted headless CMS (Strapi or Payload)]
      depends: [Git-based CMS (Markdown files)]
    - says:
        - We must not have to run PHP
        - Security has refused PHP applications and their plug-ins
        - Our platform has no PHP runtime
      cues: [PHP, LAMP]
      fails: [WordPress]
      depends: [Structured traditional CMS (Drupal or Wagtail)]

- topic: Maps and geocoding
  type: technology_selection
  asks:
    - Which maps and geocoding provider should we use?
    - How do we show places on a map and turn addresses into coordinates?
    - Google Maps, Mapbox or OpenStreetMap?
    - Map tiles, address search and routing service
    - Our Google Maps bill has tripled as traffic has grown. What else could we use?
    - Customers mistype their addresses and the pin lands in the wrong street. Which service can suggest and locate them?
    - We need a branch finder with markers, directions and travel times. Whose data should we build on?
    - We use the public OpenStreetMap tile server and Nominatim, and keep being blocked. What is suitable for production?
    - We have a million postal addresses to convert to latitude and longitude, and want to keep the results. Who allows that?
  criteria:
    Data quality: How accurate are its addresses, places and routes in our regions?
    Cost: How affordable is it at our traffic?
    Freedom of use: How freely may we style, store and combine the results?
    Operability: How little must we host and update?
  options:
    - name: Google Maps Platform
      aliases: [Google Maps, Google Places, Google Geocoding API]
      what: Google's hosted maps, place search, geocoding and routing.
      fits: The best coverage of businesses and addresses matters most.
      misfits: It is costly at scale, and its terms restrict storing results or showing them on other maps.
      hosting: managed
      vendor: Google
      licence: proprietary
      can: [geocoding, place search, routing, live traffic]
    - name: Mapbox
      aliases: [Mapbox GL]
      what: Hosted vector maps with design tools, search and navigation SDKs.
      fits: The map is central to the product and needs its own look.
      misfits: Fees follow usage, and storing geocoding results costs extra.
      hosting: managed
      vendor: Mapbox
      licence: proprietary
      can: [custom styles, geocoding, routing, offline maps]
    - name: Hosted OpenStreetMap service with MapLibre or Leaflet
      aliases: [MapTiler, Stadia Maps, Geoapify, OpenCage, MapLibre, Leaflet]
      what: An open map library shows tiles and search results that a vendor derives from open data.
      fits: The team wants lower cost and an easy change of supplier.
      misfits: Address and business coverage is uneven between regions.
      hosting: managed
      can: [custom styles, geocoding]
    - name: Self-hosted OpenStreetMap (Nominatim, Protomaps)
      aliases: [Self-hosted OpenStreetMap stack, Nominatim, Protomaps, OpenMapTiles, Pelias, OSRM, self-hosted tiles]
      what: We serve tiles, geocoding and routes from open data on our own machines.
      fits: Volume is high, or locations must not be sent to a vendor.
      misfits: Imports and updates take work, search is less forgiving and there is no live traffic.
      hosting: self-hosted
      licence: open-source
      can: [custom styles, geocoding, routing, offline maps]
    - name: HERE or TomTom
      aliases: [HERE Maps, HERE Technologies, TomTom]
      what: Location platforms built around road data, traffic and vehicle routing.
      fits: Logistics needs lorry restrictions and dependable arrival times.
      misfits: Consumer place search matters more, or licensing is too involved for a simple map.
      hosting: managed
      licence: proprietary
      can: [geocoding, routing, live traffic, lorry routing]
    - name: Amazon Location Service
      what: Maps, places, routes and geofences under AWS permissions and billing.
      fits: The team is on AWS and tracks assets or needs basic location features.
      misfits: Rich place details or advanced map design are needed.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
    - name: Azure Maps
      what: Microsoft's maps, search, routing and traffic APIs.
      fits: The team is on Azure and wants one supplier and identity system.
      misfits: Rich place details or native mobile map tooling are needed.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
  must_haves:
    - says:
        - We can store geocoding results permanently
        - Coordinates must be kept in our own database
        - We cannot accept terms that make us delete coordinates after a month
        - Each address is looked up once and its latitude and longitude saved for good
      cues: [store, permanent, cache, kept in, delete coordinates, latitude]
      fails: [Google Maps Platform]
      depends: [Mapbox, HERE or TomTom, Amazon Location Service, Azure Maps]
    - says:
        - Maps must work offline
        - Users can download an area for use without a connection
        - We cannot rely on mobile coverage where our crews work
        - Hikers save map tiles to the phone before setting out
      cues: [offline, without a connection, download, mobile coverage, no signal]
      fails: [Google Maps Platform, Azure Maps]
      depends: [Hosted OpenStreetMap service with MapLibre or Leaflet, HERE or TomTom, Amazon Location Service]
    - says:
        - Routes take live traffic into account
        - Arrival times must reflect current congestion
        - We cannot quote delivery times that ignore jams
        - Dispatch needs arrival estimates from current road conditions
      cues: [live traffic, real-time traffic, congestion, jams, road conditions]
      fails: ['Self-hosted OpenStreetMap (Nominatim, Protomaps)']
      depends: [Hosted OpenStreetMap service with MapLibre or Leaflet]
    - says:
        - Addresses and positions must never go to a third party
        - We may not send patients' locations to an outside API
        - All look-ups have to run inside our own network
      cues: [third party, third-party, outside API, own network]
      fails: [Google Maps Platform, Mapbox, Hosted OpenStreetMap service with MapLibre or Leaflet, HERE or TomTom, Amazon Location Service, Azure Maps]
    - says:
        - Place search must include ratings, reviews and photographs
        - We cannot use business listings that are patchy or lack reviews
        - Users find shops and restaurants and compare their ratings
      cues: [ratings, reviews, business listings, restaurants]
      fails: [Hosted OpenStreetMap service with MapLibre or Leaflet, 'Self-hosted OpenStreetMap (Nominatim, Protomaps)', Amazon Location Service, Azure Maps]
      depends: [Mapbox, HERE or TomTom]
    - says:
        - Cost must not grow with map loads or look-ups
        - Finance has refused pay-per-request pricing
        - We geocode millions of addresses on a fixed budget
      cues: [per-request, per request, map loads, fixed budget]
      fails: [Google Maps Platform, Mapbox, Amazon Location Service, Azure Maps]
      depends: [Hosted OpenStreetMap service with MapLibre or Leaflet, HERE or TomTom]

- topic: PDF generation
  type: technology_selection
  asks:
    - How should we generate PDF documents?
    - What produces printable invoices and reports for customers to download?
    - Do we render HTML with a headless browser or draw with a PDF library?
    - Server-side document rendering to PDF
    - wkhtmltopdf is abandoned and mangles our modern CSS. What should we replace it with?
    - Printed statements split table rows across pages and lose their headers and page numbers. What should produce them?
    - Staff fill in a Word template and save it as PDF for every contract. How can the application do it?
    - Month-end invoices launch thousands of Chrome processes and the server runs out of memory. Is there a lighter way to make them?
    - Every change to the printable report means moving x and y coordinates in code. How else could we lay it out?
  criteria:
    Layout: How well does it handle our designs, long tables and page breaks?
    Template upkeep: How easily can documents be changed?
    Efficiency: How little time and memory does each document take?
    Operability: How easy is it to deploy and keep secure?
  options:
    - name: Headless browser (Puppeteer or Playwright)
      aliases: [Puppeteer, Playwright, headless Chrome, Gotenberg, Chromium]
      what: A real browser renders an HTML page and prints it to PDF.
      fits: Documents reuse web styles and charts that the team already has.
      misfits: Browsers are heavy to run, and control over printed pages is limited.
      licence: open-source
    - name: PDF library (PDFKit, ReportLab, iText)
      aliases: [PDF drawing library, PDFKit, ReportLab, iText, PDFBox, QuestPDF, react-pdf, Prawn]
      what: Application code places text, tables and graphics on the page.
      fits: Many documents with a stable layout must be made quickly within the process.
      misfits: Every design change needs a programmer, and some libraries have restrictive licences.
    - name: Print-oriented HTML engine (WeasyPrint or Prince)
      aliases: [WeasyPrint, PrinceXML, Dompdf, OpenHTMLtoPDF]
      what: A dedicated engine lays out HTML and print CSS without a browser.
      fits: Templates are HTML and need running headers, page numbers and careful breaks.
      misfits: Pages rely on JavaScript or the newest CSS features.
    - name: Hosted PDF API (DocRaptor)
      aliases: [DocRaptor, PDFMonkey, PDFShift, Adobe PDF Services]
      what: A service receives HTML or data and returns the finished document.
      fits: Volume is modest and the team wants no renderer to operate.
      misfits: Document contents go to a vendor, and each one costs money.
      hosting: managed
      licence: proprietary
    - name: Typesetting system (Typst or LaTeX)
      aliases: [Typst, LaTeX]
      what: A compiler turns markup and data into carefully typeset pages.
      fits: Documents are long or mathematical and typography matters.
      misfits: The team must learn another language and cannot reuse web templates.
      licence: open-source
    - name: DOCX templates converted to PDF (LibreOffice)
      aliases: [Office templates converted to PDF, LibreOffice, Carbone, docxtemplater, Word templates]
      what: Data is merged into a word processor file, which is then converted.
      fits: Business staff own the wording and layout of letters and contracts.
      misfits: Conversion is slow and heavy, and layout can shift with fonts.
    - name: Client-side PDF (browser print, jsPDF)
      aliases: [Printing in the user's browser, print stylesheet, client-side PDF, jsPDF, html2pdf]
      what: The user's own browser produces the file from the page.
      fits: People only occasionally save what they see on screen.
      misfits: Output varies between devices, and the server has no copy to send or archive.
  must_haves:
    - says:
        - Documents are generated without a user present
        - PDFs must be produced in scheduled batches and e-mailed
        - We cannot depend on someone pressing Print
        - A nightly job produces statements and attaches them to e-mails
      cues: [batch, scheduled, background, server-side, without a user, nightly, unattended]
      fails: ['Client-side PDF (browser print, jsPDF)']
    - says:
        - Document contents never go to a third party
        - Confidential data must stay in our systems
        - We may not send payslips or patient details to an outside API
        - Contracts are rendered inside our own network
      cues: [third party, third-party, confidential, stay in, outside API, own network]
      fails: [Hosted PDF API (DocRaptor)]
    - says:
        - We can reuse our HTML and CSS templates
        - Documents must be designed in HTML
        - We cannot maintain a second layout in another template language
        - The invoice already exists as a web page, and the PDF must come from it
      cues: [HTML, CSS, web templates, web page, second layout]
      fails: [Typesetting system (Typst or LaTeX), DOCX templates converted to PDF (LibreOffice)]
      depends: ['PDF library (PDFKit, ReportLab, iText)']
    - says:
        - Output must conform to PDF/A or PDF/UA
        - Documents have to meet archival and accessibility standards
        - The regulator will not accept untagged or non-archival files
        - Statements must be readable by screen readers and valid for long-term archiving
      cues: [PDF/A, PDF/UA, archival, accessib, tagged, screen reader, archiving, untagged]
      fails: ['Client-side PDF (browser print, jsPDF)']
      depends: [Headless browser (Puppeteer or Playwright), 'PDF library (PDFKit, ReportLab, iText)', Print-oriented HTML engine (WeasyPrint or Prince), Hosted PDF API (DocRaptor), Typesetting system (Typst or LaTeX)]
    - says:
        - It must run without a browser on the server
        - Security has refused Chromium in our production images
        - Rendering runs in small functions with too little memory for Chrome
      cues: [Chromium, Chrome, without a browser, browser binary]
      fails: [Headless browser (Puppeteer or Playwright)]
    - says:
        - Charts drawn by JavaScript must appear in the document
        - We cannot redraw our client-side dashboards for print
        - The renderer has to execute the page's scripts
      cues: [JavaScript, scripts, client-side]
      fails: ['PDF library (PDFKit, ReportLab, iText)', Typesetting system (Typst or LaTeX), DOCX templates converted to PDF (LibreOffice)]
      depends: [Print-oriented HTML engine (WeasyPrint or Prince), Hosted PDF API (DocRaptor)]
    - says:
        - Business staff must be able to edit the templates in Word
        - We cannot involve a programmer in each change of layout
        - The legal team owns the letter templates as DOCX files
      cues: [in Word, DOCX, business staff, programmer]
      fails: [Headless browser (Puppeteer or Playwright), 'PDF library (PDFKit, ReportLab, iText)', Print-oriented HTML engine (WeasyPrint or Prince), Typesetting system (Typst or LaTeX), 'Client-side PDF (browser print, jsPDF)']
      depends: [Hosted PDF API (DocRaptor)]

- topic: Image processing and delivery
  type: design_pattern
  asks:
    - How should we resize, optimise and deliver images?
    - Do we make thumbnails at upload or transform pictures on demand?
    - Pages are slow because people's photos are huge; how do we serve smaller ones?
    - Image CDN or our own pipeline for responsive images
    - Phones download eight-megabyte JPEGs just to show tiny avatars. How do we send the right size?
    - Each redesign needs new thumbnail dimensions, and our ImageMagick script takes days to redo them all. What is better?
    - Lighthouse keeps telling us to serve WebP or AVIF with srcset. What should produce those versions?
    - Editors crop every picture into five sizes in Photoshop before publishing. How can that happen automatically?
    - People upload HEIC photos that appear sideways or not at all, and converting them chokes the web server. Where should that work happen?
  criteria:
    Delivery speed: How quickly do suitably sized pictures reach users?
    Flexibility: How easily can we add sizes, crops and formats?
    Cost: How affordable is it as the library and traffic grow?
    Operability: How little must we run and secure?
  options:
    - name: Hosted image service (Cloudinary or imgix)
      aliases: [Cloudinary, imgix, ImageKit, Uploadcare]
      what: A service transforms images according to their URL and caches them worldwide.
      fits: The team wants smart cropping and modern formats with nothing to operate.
      misfits: Bills grow with traffic, and the vendor's URL scheme spreads through the code.
      hosting: managed
      licence: proprietary
    - name: Pre-generated thumbnails at upload (Sharp, libvips)
      aliases: [Generate fixed sizes at upload, pre-generated thumbnails, Sharp, libvips, ImageMagick, resize on upload]
      what: A background job makes a set of variants and stores them beside the original.
      fits: A few known sizes are needed and serving should be cheap and static.
      misfits: Each new size means reprocessing the library, and unused variants fill storage.
    - name: On-the-fly resizing proxy (imgproxy, Thumbor)
      aliases: [Own resizing proxy behind a CDN, imgproxy, Thumbor, Imagor, on-the-fly resizing]
      what: A server of ours transforms images on first request, and a CDN caches the result.
      fits: Many variants are needed at a volume where vendors are too dear.
      misfits: It must be scaled and patched, and needs signed URLs to prevent abuse.
      hosting: self-hosted
    - name: CDN image optimisation (Cloudflare Images, Fastly)
      aliases: [The CDN's or host's image optimiser, Cloudflare Images, Fastly Image Optimizer, Bunny Optimizer, Vercel Image Optimization]
      what: The platform that already serves the site resizes and converts images at its edge.
      fits: Ordinary resizing is enough and no further supplier is wanted.
      misfits: Transformations are fewer than a specialist's, and tied to that platform.
      hosting: managed
      licence: proprietary
    - name: Optimise at build time
      aliases: [build-time image optimisation, static image pipeline]
      what: The site's build produces every variant from pictures in the repository.
      fits: Images are known in advance and the site is static.
      misfits: Users upload pictures, or a large library makes builds slow.
    - name: Resize on the device before upload
      aliases: [client-side resizing, client-side compression]
      what: The browser or app shrinks each picture before sending it.
      fits: Upload bandwidth is scarce and one size is enough.
      misfits: The original is lost, and the server cannot trust what clients send.
  must_haves:
    - says:
        - Any size or crop can be requested on demand
        - New variants must not need reprocessing
        - We cannot regenerate the whole library whenever the design changes
        - Clients ask for the width, crop and format in the URL
      cues: [on demand, on-demand, on the fly, any size, reprocess, regenerate, in the URL]
      fails: ['Pre-generated thumbnails at upload (Sharp, libvips)', Optimise at build time, Resize on the device before upload]
    - says:
        - It must handle pictures that users upload
        - Images arrive at run time
        - We cannot redeploy the site whenever a seller adds a photo
        - Members post new pictures all day
      cues: [upload, user-generated, run time, adds a photo, post new]
      fails: [Optimise at build time]
    - says:
        - Images are never processed by a third party
        - Private pictures must stay on our infrastructure
        - We may not send identity documents or medical photos to an outside service
        - All resizing happens inside our own network
      cues: [third party, third-party, our infrastructure, outside service, own network]
      fails: [Hosted image service (Cloudinary or imgix), 'CDN image optimisation (Cloudflare Images, Fastly)']
    - says:
        - Full-resolution originals are kept
        - We must not lose the original quality
        - We may not throw away or degrade the file that the photographer sent
        - The untouched master is needed later for print
      cues: [original, full-resolution, full resolution, master, untouched]
      fails: [Resize on the device before upload]
    - says:
        - We must not run an image service of our own
        - Nobody can patch and scale another server for thumbnails
        - Resizing has to need no always-on infrastructure from us
      cues: [another server, always-on, of our own, patch and scale]
      fails: ['On-the-fly resizing proxy (imgproxy, Thumbor)']
      depends: ['Pre-generated thumbnails at upload (Sharp, libvips)']
    - says:
        - Every variant must exist before it is first requested
        - We cannot make the first visitor wait for a transformation
        - Pictures are served only as ready-made static files
      cues: [first request, first visitor, static files, pre-generated]
      fails: ['On-the-fly resizing proxy (imgproxy, Thumbor)', 'CDN image optimisation (Cloudflare Images, Fastly)']
      depends: [Hosted image service (Cloudinary or imgix)]

- topic: Video hosting and streaming
  type: technology_selection
  asks:
    - How should we encode, host and stream video?
    - People need to watch recordings in our product without buffering; what do we use?
    - Mux, Cloudflare Stream, Vimeo or our own FFmpeg pipeline?
    - Video on demand and live broadcast platform
    - We serve large MP4 files straight from a bucket and they stall on mobile connections. How should we deliver them?
    - Users upload MOV clips that will not play in some browsers. What should convert and serve them?
    - Our paid recordings are unlisted YouTube links that get passed around and show adverts. Where should they live?
    - We want to broadcast a live event to thousands of viewers and offer a replay afterwards. What do we build on?
    - One machine runs ffmpeg for every upload, and people wait hours before they can watch. What should take over?
  criteria:
    Playback: How smoothly does video play on all devices and connections?
    Control: How well can we restrict access and shape the player?
    Cost: How affordable are encoding, storage and delivery at our scale?
    Effort: How little must we build and operate?
  options:
    - name: Video API (Mux or Cloudflare Stream)
      aliases: [Mux, Cloudflare Stream, Bunny Stream, api.video]
      what: A service takes uploads or live feeds and returns adaptive streams through an API.
      fits: Video is a product feature and the team has no video specialists.
      misfits: Charges by the minute mount up with large libraries or audiences.
      hosting: managed
      licence: proprietary
      can: [adaptive streaming, live streaming, signed playback]
    - name: Embedded player (YouTube or Vimeo)
      aliases: [YouTube, Vimeo, Wistia]
      what: Videos are uploaded to a hosting site whose player is embedded in our pages.
      fits: Staff publish a modest number of marketing or teaching videos.
      misfits: Access control is coarse, and the host's branding, tracking or adverts may come with it.
      hosting: managed
      licence: proprietary
      can: [adaptive streaming, live streaming]
    - name: Own FFmpeg pipeline with HLS and a CDN
      aliases: [FFmpeg, self-hosted HLS, Shaka Packager]
      what: Our workers encode several qualities into segments that storage and a CDN serve.
      fits: Volume is high and the team has the skill to tune cost and quality.
      misfits: Encoding queues, odd source files and device quirks become our problem.
      hosting: self-hosted
      licence: open-source
      can: [adaptive streaming, custom encoding]
    - name: AWS Elemental media services
      aliases: [MediaConvert, MediaLive, MediaPackage, Amazon IVS]
      what: Managed encoding and packaging services that are assembled with S3 and CloudFront.
      fits: The team is on AWS and needs broadcast features with fine control.
      misfits: Several services must be joined together, and costs are hard to predict.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [adaptive streaming, live streaming, DRM]
    - name: Progressive download (MP4 files on a CDN)
      aliases: [Plain MP4 files on a CDN, progressive download, static MP4]
      what: One encoded file is served to the browser's own video element.
      fits: There are a few short clips.
      misfits: Quality cannot adapt, so long videos stall on poor connections.
    - name: WebRTC platform (LiveKit or Agora)
      aliases: [WebRTC, LiveKit, Agora, mediasoup]
      what: Media servers relay live video with almost no delay.
      fits: Viewers interact with the presenter, as in classes or auctions.
      misfits: The content is recorded, or a huge passive audience makes it expensive.
      hosting: either
      can: [live streaming, sub-second latency]
    - name: Google Cloud Transcoder and Live Stream APIs
      aliases: [Google Transcoder API, Google Live Stream API]
      what: Managed encoding writes adaptive streams to Cloud Storage for a CDN to deliver.
      fits: The team is on Google Cloud and wants to own the pipeline without running encoders.
      misfits: The player, library and viewing analytics must all be added.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
  must_haves:
    - says:
        - Quality adapts to the viewer's connection
        - We need adaptive bitrate streaming
        - Playback may not stall on weak mobile networks
        - The player steps between resolutions as bandwidth changes
      cues: [adaptive, adapts, bitrate, HLS, stall, buffering, bandwidth]
      fails: [Progressive download (MP4 files on a CDN)]
    - says:
        - Content must be protected by DRM
        - Rights holders require Widevine and FairPlay
        - The studios will not license films to us without copy protection
        - Streams are encrypted and played only under a licence key
      cues: [DRM, Widevine, FairPlay, rights holder, copy protection, PlayReady]
      fails: [Progressive download (MP4 files on a CDN), WebRTC platform (LiveKit or Agora)]
      depends: [Video API (Mux or Cloudflare Stream), Embedded player (YouTube or Vimeo), Own FFmpeg pipeline with HLS and a CDN, Google Cloud Transcoder and Live Stream APIs]
    - says:
        - Live video arrives in under a second
        - Viewers must interact with the presenter in real time
        - We cannot have bidders seeing the auction several seconds late
        - Teacher and pupils talk to each other live
      cues: [under a second, sub-second, real time, real-time, seconds late, latency, two-way]
      fails: [Embedded player (YouTube or Vimeo), Own FFmpeg pipeline with HLS and a CDN, Progressive download (MP4 files on a CDN), Google Cloud Transcoder and Live Stream APIs]
      depends: [Video API (Mux or Cloudflare Stream), AWS Elemental media services]
    - says:
        - Only signed-in customers can watch
        - Playback must be authorised for each viewer
        - A shared link may not let outsiders watch a course
        - Each play is checked against the viewer's subscription
      cues: [signed-in, paying, paywall, each viewer, private, shared link, subscription, signed URL]
      depends: [Embedded player (YouTube or Vimeo), Progressive download (MP4 files on a CDN)]
    - says:
        - Recordings must never be held by a third party
        - We may not upload patient or internal footage to an outside service
        - Video is encoded and stored only on our own systems
      cues: [third party, third-party, outside service, own systems]
      fails: [Video API (Mux or Cloudflare Stream), Embedded player (YouTube or Vimeo), AWS Elemental media services, Google Cloud Transcoder and Live Stream APIs]
      depends: [WebRTC platform (LiveKit or Agora), Progressive download (MP4 files on a CDN)]
    - says:
        - We must not have to run our own encoding
        - Nobody here can maintain transcoding workers
        - We upload a file and must get back a playable stream
      cues: [transcoding workers, own encoding, video expertise, playable]
      fails: [Own FFmpeg pipeline with HLS and a CDN, Progressive download (MP4 files on a CDN)]
      depends: [AWS Elemental media services, Google Cloud Transcoder and Live Stream APIs, WebRTC platform (LiveKit or Agora)]
    - says:
        - The player must carry no outside branding, adverts or trackers
        - We may not show another company's logo or suggested videos
        - Playback happens in our own white-label player
      cues: [branding, advert, white-label, suggested videos, logo]
      depends: [Embedded player (YouTube or Vimeo)]

- topic: Internal admin tools
  type: technology_selection
  asks:
    - How should we build our internal admin panel?
    - Support staff keep asking engineers to look up and fix customer records; what do we give them?
    - Retool, the framework's admin or a custom back office?
    - Back-office tooling for operations staff
    - Refunds and account changes are made by a developer typing UPDATE statements in production. What could support use themselves?
    - Operations have outgrown Django admin and want approval steps and bulk actions. What should we build those screens with?
    - We lose days every sprint writing CRUD forms and tables that only staff see. Is there a quicker way?
    - Our low-code dashboard charges per seat, and the whole support team now needs it. What are the alternatives?
    - Colleagues edit exported spreadsheets and ask us to load their corrections back. What interface should they have instead?
  criteria:
    Speed of building: How quickly can a new screen be delivered?
    Safety: How well does it apply our business rules, permissions and audit trail?
    Flexibility: How well does it support complex workflows?
    Cost: How little does it cost as more staff use it?
  options:
    - name: Hosted low-code builder (Retool)
      aliases: [Retool, Superblocks, Power Apps]
      what: Screens are assembled from ready-made components connected to databases and APIs.
      fits: Many small tools are needed quickly across several data sources.
      misfits: Fees grow with users, and large apps are hard to test, review or move elsewhere.
      hosting: either
      licence: proprietary
    - name: Framework admin (Django admin, ActiveAdmin)
      aliases: [The framework's admin, Django admin, ActiveAdmin, Filament, Laravel Nova, AdminJS]
      what: The web framework generates editing screens from the application's own models.
      fits: One application owns the data and staff mostly view and edit records.
      misfits: Workflows span several services or need a tailored interface.
    - name: Custom admin app (React Admin, Refine)
      aliases: [Custom admin application, custom back office, React Admin, Refine, bespoke admin panel]
      what: The team writes a front end that calls the product's own APIs.
      fits: Staff use it all day for complex or risky workflows.
      misfits: It competes with the product for engineers' time and is often neglected.
    - name: Open-source low-code builder (Appsmith)
      aliases: [Appsmith, ToolJet, Budibase]
      what: A visual app builder that can run inside our own network.
      fits: The team wants quick screens while keeping data and credentials in-house.
      misfits: It is another service to run, and single sign-on or audit logs may be paid features.
      hosting: either
      licence: open-source
    - name: Spreadsheet-style database UI (NocoDB, Directus)
      aliases: [Spreadsheet-style interface on the database, NocoDB, Directus, Supabase Studio, Mathesar]
      what: A generic tool shows existing tables as editable grids and forms.
      fits: Trusted staff maintain simple reference data.
      misfits: Edits bypass the application's validation and side effects.
      hosting: either
    - name: Scripts and SQL run by engineers
      aliases: [runbook scripts, Rails console, management commands, no admin panel]
      what: Engineers handle each request with a script or a database client.
      fits: Requests are rare and the product is young.
      misfits: It interrupts engineers and makes risky production access routine.
  must_haves:
    - says:
        - Non-technical staff can use it on their own
        - Support must not need an engineer
        - Operations staff cannot be expected to use SQL or a terminal
        - Agents issue refunds and fix accounts themselves
      cues: [non-technical, support staff, need an engineer, self-service, terminal, agents]
      fails: [Scripts and SQL run by engineers]
    - says:
        - Changes go through the application's business rules
        - No tool may write directly to the production database
        - Nobody may edit production rows behind the application's back
        - Every edit calls our API so that checks and side effects run
      cues: [business rules, business logic, validation, directly, side effects, production rows]
      fails: ['Spreadsheet-style database UI (NocoDB, Directus)']
      depends: [Hosted low-code builder (Retool), Open-source low-code builder (Appsmith), 'Framework admin (Django admin, ActiveAdmin)', Scripts and SQL run by engineers]
    - says:
        - Tools are reviewed and tested like other code
        - Everything must live in version control
        - We may not have production tools changed by drag and drop with no pull request
        - Back-office screens go through CI like the product
      cues: [version control, code review, reviewed, Git, pull request]
      fails: ['Spreadsheet-style database UI (NocoDB, Directus)']
      depends: [Hosted low-code builder (Retool), Open-source low-code builder (Appsmith), Scripts and SQL run by engineers]
    - says:
        - There are no fees for each user
        - Adding staff must not add licence costs
        - Finance has refused another subscription priced by headcount
        - Hundreds of occasional agents need access at no extra charge
      cues: [per seat, per-seat, per user, each user, licence cost, headcount, seats]
      fails: [Hosted low-code builder (Retool)]
      depends: [Open-source low-code builder (Appsmith), 'Spreadsheet-style database UI (NocoDB, Directus)']
    - says:
        - One screen must combine data from several services
        - We cannot be limited to one application's own models
        - Agents work across our databases, the payment provider and the CRM in one view
      cues: [several services, one view, data sources, microservices]
      fails: ['Framework admin (Django admin, ActiveAdmin)', 'Spreadsheet-style database UI (NocoDB, Directus)']
    - says:
        - It must be ready in days without front-end engineers
        - We cannot take developers off the product to build a back office
        - Nobody is free to write and maintain another web application
      cues: [in days, front-end engineers, off the product, another web application]
      fails: ['Custom admin app (React Admin, Refine)']
    - says:
        - It must add no separate platform with access to production data
        - Security has refused to give database credentials to a low-code tool
        - Admin screens must live in our own code base and deployment
      cues: [separate platform, database credentials, own code base, own codebase]
      fails: [Hosted low-code builder (Retool), Open-source low-code builder (Appsmith), 'Spreadsheet-style database UI (NocoDB, Directus)']
