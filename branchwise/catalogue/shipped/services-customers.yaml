- topic: Payment provider
  type: technology_selection
  asks:
    - Which payment service provider should process our payments?
    - Who do we use to take money from customers online?
    - Stripe, Adyen, PayPal or a merchant of record?
    - Payment gateway selection for checkout
    - We take orders by bank transfer and match them by hand, and customers want to pay by card. Who should we sign up with?
    - Shoppers abroad leave at checkout because we lack iDEAL, SEPA or Apple Pay. Who supports them?
    - Our processor's fees eat our margin and too many good cards are declined. Who should we switch to?
    - We sell worldwide and do not want to register for VAT in every country. Who could take the money and handle that?
    - Our only gateway froze our payouts for a fortnight without warning. Who should we put our transactions through?
  criteria:
    Market coverage: How well does it support our countries, currencies and payment methods?
    Fees: How little does it cost at our volume?
    Integration: How easy is it to build on and test?
    Back-office relief: How much tax, fraud and dispute work does it take over?
  options:
    - name: Stripe
      aliases: [Stripe Payments, Stripe Connect]
      what: A payment platform with extensive APIs for cards, wallets, bank methods and marketplaces.
      fits: The team wants to launch quickly with good tooling and room to grow.
      misfits: Standard fees hurt at high volume, and some countries and kinds of business are not accepted.
      hosting: managed
      vendor: Stripe
      licence: proprietary
      can: [cards, recurring payments, marketplace payouts, in-person payments]
    - name: PayPal with Braintree
      aliases: [PayPal, Braintree]
      what: A widely held consumer wallet, with a card gateway from the same company.
      fits: Many buyers prefer PayPal to typing their card details.
      misfits: Wallet fees, held funds and disputes are costly, and the products are fragmented.
      hosting: managed
      vendor: PayPal
      licence: proprietary
      can: [cards, wallet payments, recurring payments]
    - name: Adyen
      what: A global acquirer that handles online and in-store payments on one platform.
      fits: A large merchant sells in many countries and channels.
      misfits: Onboarding and minimum commitments do not suit small businesses.
      hosting: managed
      vendor: Adyen
      licence: proprietary
      can: [cards, local payment methods, marketplace payouts, in-person payments]
    - name: Merchant of record (Paddle)
      aliases: [Paddle, merchant of record, Lemon Squeezy, FastSpring]
      what: A reseller sells our product in its own name and handles sales tax and disputes.
      fits: A small company sells software worldwide without a tax team.
      misfits: Fees are higher, checkout is less flexible and physical goods are generally excluded.
      hosting: managed
      licence: proprietary
      can: [cards, tax remittance, recurring payments]
    - name: Regional provider (Mollie or Razorpay)
      aliases: [Mollie, Razorpay, Paystack, Mercado Pago, PayU]
      what: A provider that specialises in one region's payment methods and banks.
      fits: Most customers are in one region and pay by local methods.
      misfits: Expanding elsewhere means adding a second provider.
      hosting: managed
      licence: proprietary
      can: [cards, local payment methods]
    - name: Direct debit and open banking (GoCardless)
      aliases: [Bank payments (GoCardless), GoCardless, direct debit, open banking payments, TrueLayer]
      what: Money moves straight from the customer's bank account by debit or approved transfer.
      fits: Payments are large or recurring and card fees would be significant.
      misfits: Buyers expect cards, debits confirm slowly and coverage varies by country.
      hosting: managed
      licence: proprietary
      can: [bank debits, recurring payments]
    - name: Payment orchestration (Spreedly, Hyperswitch)
      aliases: [Payment orchestration over several providers, payment orchestration, Spreedly, Hyperswitch, Primer]
      what: One layer routes each payment to one of several processors.
      fits: Volume is high enough for failover and better acceptance rates to pay.
      misfits: It adds contracts, fees and reconciliation work that one provider would avoid.
      hosting: either
      can: [cards, routing, failover]
  must_haves:
    - says:
        - The provider takes on liability for VAT and sales tax
        - We need a merchant of record
        - We cannot register and file tax returns in every country that we sell to
        - Someone else must be the legal seller and deal with tax
      cues: [VAT, sales tax, merchant of record, remit, tax returns, legal seller]
      fails: [PayPal with Braintree, Adyen, Regional provider (Mollie or Razorpay), Direct debit and open banking (GoCardless), 'Payment orchestration (Spreedly, Hyperswitch)']
      depends: [Stripe]
    - says:
        - Payments can be split and paid out to sellers
        - It must support a marketplace
        - We may not hold other people's money ourselves
        - Each order is divided between the vendor and our commission
      cues: [marketplace, split, payout, sellers, commission]
      fails: [Merchant of record (Paddle)]
      depends: [PayPal with Braintree, Regional provider (Mollie or Razorpay), Direct debit and open banking (GoCardless), 'Payment orchestration (Spreedly, Hyperswitch)']
    - says:
        - We can take payments in person too
        - It must support card terminals in shops
        - We cannot have a second provider for the tills
        - Customers tap a card reader at our counters
      cues: [in person, in-person, terminal, point of sale, in-store, tills, card reader]
      fails: [Merchant of record (Paddle), Direct debit and open banking (GoCardless)]
      depends: [PayPal with Braintree, Regional provider (Mollie or Razorpay), 'Payment orchestration (Spreedly, Hyperswitch)']
    - says:
        - Customers can pay by credit card
        - It must accept cards and Apple Pay
        - We cannot ask shoppers for bank details or a mandate
        - Most buyers pay with Visa or Mastercard
      cues: [credit card, accept cards, Apple Pay, Visa, Mastercard, debit card]
      fails: [Direct debit and open banking (GoCardless)]
    - says:
        - We can sell physical goods
        - It must handle orders that we ship
        - We cannot use a provider that accepts only software and digital products
        - We sell hardware that is posted to customers
      cues: [physical, we ship, shipping, hardware, merchandise]
      fails: [Merchant of record (Paddle)]
    - says:
        - Payments must fail over between several processors
        - We may not depend on a single acquirer
        - Each transaction is routed to whichever gateway is cheapest or available
      cues: [fail over, failover, single acquirer, several processors, routed]
      fails: [Stripe, PayPal with Braintree, Adyen, Merchant of record (Paddle), Regional provider (Mollie or Razorpay), Direct debit and open banking (GoCardless)]
    - says:
        - We must be able to start with no minimum volume or sales process
        - We cannot commit to a monthly minimum invoice
        - We have no revenue yet and need self-service sign-up
      cues: [minimum, self-service, self-serve, sales process]
      fails: [Adyen]
      depends: ['Payment orchestration (Spreedly, Hyperswitch)']

- topic: Subscription billing
  type: technology_selection
  asks:
    - Which system should manage subscriptions and recurring billing?
    - Should we build invoicing and plan management or buy it?
    - What works out how much each customer owes every month, with upgrades, trials and usage?
    - Billing engine for SaaS plans and metered pricing
    - Finance works out each month's invoices in a spreadsheet and gets mid-month upgrades wrong. What should do it instead?
    - We are moving from flat plans to charging per seat and per API call. What can calculate the charges?
    - Renewals fail on expired cards and nobody retries or chases them. What should handle dunning?
    - Every new price, coupon or trial means changing our home-made cron job and its proration code. What could replace it?
    - Sales agrees annual contracts with discounts and prepaid credits that our plans table cannot express. Where should we manage them?
  criteria:
    Pricing flexibility: How well can it express our plans and contracts?
    Finance support: How well does it handle invoices, tax, failed payments and revenue reports?
    Effort: How little must we build and maintain?
    Cost: How small a share of revenue does it take as we grow?
  options:
    - name: Stripe Billing
      aliases: [Stripe subscriptions]
      what: Subscriptions, invoices, retries and a customer portal built on Stripe's payments.
      fits: Payments already go through Stripe and plans are fairly conventional.
      misfits: It takes a share of revenue and binds billing closely to one processor.
      hosting: managed
      vendor: Stripe
      licence: proprietary
      can: [proration, dunning, usage billing, customer portal]
    - name: Subscription platform (Chargebee or Recurly)
      aliases: [Chargebee, Recurly, Maxio]
      what: A billing service that manages plans and invoices above a choice of payment gateways.
      fits: Finance staff need to change pricing and use several gateways without engineers.
      misfits: Its fee and a second integration are excessive for a few simple plans.
      hosting: managed
      licence: proprietary
      can: [proration, dunning, several gateways, revenue recognition]
    - name: Billing built in-house
      aliases: [custom billing, in-house billing, own billing engine]
      what: Our code keeps subscriptions, calculates invoices and asks a processor to collect them.
      fits: Pricing is either trivial or too unusual for any product.
      misfits: Proration, tax, credits and failed payments become a permanent engineering job.
      hosting: self-hosted
    - name: Merchant of record (Paddle)
      aliases: [Paddle, merchant of record, Lemon Squeezy, FastSpring]
      what: A reseller runs subscriptions, collects payment and remits tax in its own name.
      fits: A small team sells self-service software in many countries.
      misfits: Fees are higher, and negotiated contracts or complex usage pricing fit poorly.
      hosting: managed
      licence: proprietary
      can: [proration, dunning, tax remittance]
    - name: Usage-based billing service (Orb or Metronome)
      aliases: [Orb, Metronome, m3ter]
      what: A service turns streams of usage events into charges, credits and commitments.
      fits: Revenue depends on consumption at high event volumes.
      misfits: Plans are flat or priced by seat, so metering adds needless cost.
      hosting: managed
      licence: proprietary
      can: [usage billing, prepaid credits, contract pricing]
    - name: Open-source billing (Lago or Kill Bill)
      aliases: [Lago, Kill Bill]
      what: A billing engine that we can run and extend, connected to processors of our choice.
      fits: The team wants control of billing data without writing the engine.
      misfits: A system that handles money must be operated, and some features are sold separately.
      hosting: either
      licence: open-source
      can: [usage billing, proration, several gateways]
    - name: Enterprise billing suite (Zuora)
      aliases: [Zuora, Salesforce Revenue Cloud, NetSuite SuiteBilling]
      what: A suite that covers quotes, contracts, invoices and revenue accounting.
      fits: A large company has negotiated contracts across several legal entities.
      misfits: Implementation takes months and needs dedicated administrators.
      hosting: managed
      licence: proprietary
      can: [contract pricing, revenue recognition, several gateways]
  must_haves:
    - says:
        - Billing must work with several payment processors
        - We can change gateway without replacing billing
        - We may not tie subscriptions to a single payment company
        - We collect through Adyen in Europe and another acquirer in America
      cues: [processor, gateway, PSP, acquirer, payment company]
      fails: [Merchant of record (Paddle)]
      depends: [Stripe Billing, Usage-based billing service (Orb or Metronome)]
    - says:
        - It must bill for high volumes of metered usage
        - Customers pay by consumption with prepaid credits
        - We cannot be limited to flat plans and seats
        - Invoices are worked out from billions of API calls
      cues: [usage, meter, consumption, credits, API calls, pay as you go]
      depends: [Stripe Billing, Subscription platform (Chargebee or Recurly), Billing built in-house, Merchant of record (Paddle)]
    - says:
        - The vendor is liable for VAT and sales tax
        - We will not register for tax in other countries
        - Finance has refused to file tax returns abroad
        - The supplier must be the legal seller on every invoice
      cues: [liable, register for tax, merchant of record, remit, tax returns, legal seller]
      fails: [Subscription platform (Chargebee or Recurly), Billing built in-house, Usage-based billing service (Orb or Metronome), Open-source billing (Lago or Kill Bill), Enterprise billing suite (Zuora)]
      depends: [Stripe Billing]
    - says:
        - Billing must take no percentage of our revenue
        - Finance has refused fees that grow with what we invoice
        - The cost of billing has to stay flat as sales grow
      cues: [percentage, revenue share, cut of, stay flat]
      fails: [Stripe Billing, Merchant of record (Paddle)]
      depends: [Subscription platform (Chargebee or Recurly), Usage-based billing service (Orb or Metronome), Enterprise billing suite (Zuora)]
    - says:
        - Proration, invoices and dunning must come ready-made
        - We cannot spare engineers to maintain billing logic
        - Finance must change plans and prices without a developer
      cues: [proration, dunning, billing logic, without a developer]
      fails: [Billing built in-house]
      depends: [Open-source billing (Lago or Kill Bill)]
    - says:
        - Billing records must stay in our own systems
        - We may not give customer contracts and invoices to an outside service
        - The subscription ledger lives in our own database
      cues: [own systems, own database, outside service]
      fails: [Stripe Billing, Subscription platform (Chargebee or Recurly), Merchant of record (Paddle), Usage-based billing service (Orb or Metronome), Enterprise billing suite (Zuora)]
    - says:
        - We must remain the legal seller to our customers
        - Enterprise buyers have refused to contract with a reseller
        - Invoices must be issued by our own company
      cues: [reseller, remain the, own company]
      fails: [Merchant of record (Paddle)]

- topic: Transactional e-mail delivery
  type: technology_selection
  asks:
    - Which provider should send our transactional email?
    - Our password resets and receipts land in spam; what should we send them through?
    - SendGrid, Amazon SES, Postmark or our own SMTP server?
    - Outbound e-mail service for the application
    - The application sends through a Gmail account and hits the daily limit by lunchtime. What should we use?
    - Our Postfix server's address is on a blocklist and Outlook rejects everything. Who should send for us?
    - Customers say order confirmations never came, and we cannot see bounces or delivery logs. What would show us?
    - Sign-up confirmation e-mails take twenty minutes when the newsletter is going out. What should carry the urgent ones?
    - We need to send invitations and alerts from our own domain with SPF, DKIM and DMARC. Which service suits?
  criteria:
    Deliverability: How reliably and quickly does mail reach the inbox?
    Cost: How little does it cost at our volume?
    Tooling: How good are its templates, logs and bounce handling?
    Operability: How little work do set-up and sender reputation need?
  options:
    - name: SendGrid or Mailgun
      aliases: [SendGrid, Twilio SendGrid, Mailgun]
      what: A high-volume mail service with an API, SMTP relay, templates and delivery events.
      fits: The team wants one established service for many kinds of mail.
      misfits: Shared addresses on cheaper plans have uneven reputations, and logs are kept only briefly.
      hosting: managed
      licence: proprietary
      can: [templates, delivery webhooks, inbound mail, dedicated addresses]
    - name: Amazon SES
      aliases: [SES, Simple Email Service]
      what: A low-cost sending service controlled through AWS accounts and events.
      fits: The team is on AWS and sends enough for unit cost to matter.
      misfits: Searchable logs, template editing and bounce workflows take extra assembly.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [delivery events, inbound mail, dedicated addresses]
    - name: Postmark
      what: A mail service that keeps transactional messages apart from bulk traffic.
      fits: Login links and receipts must arrive fast, and support needs message history.
      misfits: It is dear at high volume and stores data in the United States.
      hosting: managed
      vendor: ActiveCampaign
      licence: proprietary
      can: [templates, delivery webhooks, inbound mail, message history]
    - name: Resend
      what: A mail API aimed at developers, with templates that can be written as React components.
      fits: A small web team wants to start sending with very little set-up.
      misfits: Procurement wants a long record, or account data must stay in Europe.
      hosting: managed
      vendor: Resend
      licence: proprietary
      can: [templates, delivery webhooks]
    - name: Self-hosted SMTP server (Postfix)
      aliases: [Own mail server, Postfix, self-hosted SMTP, Exim, Postal]
      what: Our own server delivers straight to recipients' mail systems.
      fits: Messages may not pass through a vendor, or recipients are internal.
      misfits: Sender reputation and block lists need constant care, and many clouds block outgoing SMTP.
      hosting: self-hosted
      licence: open-source
    - name: European mail service (Brevo or Mailjet)
      aliases: [Brevo, Mailjet, Scaleway Transactional Email]
      what: A mail API and relay whose data is held in the EU.
      fits: Data residency matters, perhaps with newsletters from the same account.
      misfits: Shared sending pools vary in quality, and developer tooling is plainer.
      hosting: managed
      licence: proprietary
      can: [templates, delivery webhooks, EU hosting]
    - name: Azure Communication Services Email
      aliases: [ACS Email, Azure Communication Services]
      what: Azure's service for sending application mail by API or SMTP.
      fits: The team is on Azure and wants no additional supplier.
      misfits: Initial quotas are low, and it offers little template tooling.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
    - name: SMTP relay via Google Workspace or Microsoft 365
      aliases: [The company's mailbox provider as a relay, Google Workspace SMTP, Gmail SMTP, Microsoft 365 SMTP]
      what: The application sends through the office mail system that staff already use.
      fits: An internal tool sends a few messages a day.
      misfits: Sending limits are tight, and application mail can harm the staff domain's reputation.
      hosting: managed
      licence: proprietary
  must_haves:
    - says:
        - Message data must stay in the EU
        - The provider has to offer European data residency
        - We may not store recipients' addresses or mail logs in the United States
        - Our data protection officer requires processing within the EEA
      cues: [in the EU, Europe, residency, EEA, United States]
      fails: [Postmark, Resend]
      depends: [SendGrid or Mailgun, SMTP relay via Google Workspace or Microsoft 365]
    - says:
        - Bounces and complaints are reported to our application
        - We need delivery webhooks
        - We cannot keep mailing dead addresses without knowing
        - Support must see whether each message was delivered or rejected
      cues: [bounce, complaint, webhook, delivery status, dead addresses, suppression]
      fails: [SMTP relay via Google Workspace or Microsoft 365]
      depends: [Self-hosted SMTP server (Postfix)]
    - says:
        - It must send millions of messages a month
        - It has to cope with high-volume sending
        - We cannot live with a daily cap of a few thousand messages
        - Hundreds of thousands of receipts go out every day
      cues: [million, high-volume, high volume, bulk, daily cap, hundreds of thousands]
      fails: [SMTP relay via Google Workspace or Microsoft 365]
      depends: [Self-hosted SMTP server (Postfix), Azure Communication Services Email]
    - says:
        - Message contents must never pass through a mail vendor
        - We may not hand confidential mail to an outside relay
        - Mail is sent directly from our own network
      cues: [mail vendor, outside relay, own network, third party]
      fails: [SendGrid or Mailgun, Amazon SES, Postmark, Resend, European mail service (Brevo or Mailjet), Azure Communication Services Email]
      depends: [SMTP relay via Google Workspace or Microsoft 365]
    - says:
        - Sender reputation must be looked after for us
        - Nobody here can warm up IP addresses or get us off block lists
        - Password resets must reach the inbox with no mail expert on staff
      cues: [reputation, warm up, block list, blocklist, blacklist, deliverability]
      fails: [Self-hosted SMTP server (Postfix)]
      depends: [Amazon SES]
    - says:
        - Staff must be able to edit templates in a visual editor
        - We cannot involve a developer in every change to an e-mail
        - Marketing designs the messages by drag and drop
      cues: [visual editor, drag and drop, edit templates]
      fails: [Amazon SES, Self-hosted SMTP server (Postfix), Azure Communication Services Email, SMTP relay via Google Workspace or Microsoft 365]
      depends: [Postmark, Resend]

- topic: SMS delivery
  type: technology_selection
  asks:
    - Which SMS provider should send our text messages?
    - How do we get reminders and verification codes to people's phone numbers?
    - Twilio, Vonage or our cloud's messaging service?
    - SMS and WhatsApp gateway selection
    - Login codes texted to some countries arrive late or never. Who should we send them through?
    - Our bill for texts has overtaken our hosting bill. Is there a cheaper route?
    - Staff text appointment reminders from an office mobile. What can send them automatically and take replies?
    - Carriers filter our texts as spam, and sender ID and 10DLC registration baffle us. Which supplier handles that?
    - Customers ignore e-mail and want updates by text or WhatsApp, and we need delivery receipts. Whose API should we use?
  criteria:
    Delivery: How reliably do messages arrive in our customers' countries?
    Cost: How little does each delivered message cost?
    Integration: How easy is it to build on and debug?
    Compliance help: How well does it handle sender registration, opt-outs and fraud?
  options:
    - name: Twilio
      aliases: [Twilio Messaging, Twilio Verify]
      what: A communications platform with APIs for text, voice, WhatsApp and verification.
      fits: The team wants wide coverage and thorough documentation from the first day.
      misfits: Its rates are high at volume, especially for international messages.
      hosting: managed
      vendor: Twilio
      licence: proprietary
      can: [two-way messages, WhatsApp, verification, delivery receipts]
    - name: Global CPaaS (Vonage, Sinch, Infobip)
      aliases: [Global aggregator (Vonage or Sinch), Vonage, Sinch, Infobip, Plivo, Telnyx, MessageBird]
      what: A carrier aggregator with international routes and negotiated volume rates.
      fits: Volume is high enough to bargain over price and route quality.
      misfits: Tooling and support vary, and good terms need a contract.
      hosting: managed
      licence: proprietary
      can: [two-way messages, WhatsApp, delivery receipts]
    - name: Amazon SNS or AWS End User Messaging
      aliases: [SNS, AWS End User Messaging]
      what: AWS sends text messages under the account's existing permissions and bill.
      fits: The team is on AWS and sends mostly simple alerts.
      misfits: Spending limits and sender registration are slow to arrange, and diagnosis is basic.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
    - name: Local SMS gateway
      aliases: [regional SMS provider, MSG91, Africa's Talking]
      what: A national provider connects directly to the carriers of one market.
      fits: Recipients are in one country with its own sender rules and cheaper local routes.
      misfits: Coverage abroad is weak, so each new market needs another integration.
      hosting: managed
    - name: Azure Communication Services SMS
      aliases: [Azure Communication Services, ACS SMS]
      what: Azure's API for sending and receiving text messages.
      fits: The team is on Azure and its recipients are in supported countries.
      misfits: Numbers and sender types are available in fewer countries than specialists offer.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
    - name: Direct carrier connections over SMPP
      aliases: [SMPP, Jasmin, Kannel]
      what: Our own gateway connects to mobile operators under separate contracts.
      fits: Volume is enormous and concentrated on a few networks.
      misfits: Contracts, routing and telecoms operations are far beyond most teams' needs.
      hosting: self-hosted
  must_haves:
    - says:
        - Messages must reach recipients worldwide
        - We need international coverage from one supplier
        - We cannot sign a separate contract in each market
        - Our users have phone numbers on every continent
      cues: [worldwide, international, global, countries, each market, continent]
      fails: [Local SMS gateway, Direct carrier connections over SMPP]
      depends: [Azure Communication Services SMS]
    - says:
        - The same provider must send WhatsApp messages
        - We need WhatsApp as well as SMS
        - We cannot integrate a second supplier for chat apps
        - Many customers are reached on WhatsApp, with a text as the fallback
      cues: [WhatsApp, omnichannel, chat apps]
      fails: [Direct carrier connections over SMPP]
      depends: [Local SMS gateway, Amazon SNS or AWS End User Messaging]
    - says:
        - Recipients can reply to our messages
        - We need two-way texting
        - We cannot use a send-only sender ID
        - Patients text back YES to confirm an appointment
      cues: [reply, replies, two-way, inbound, text back, send-only]
      depends: [Amazon SNS or AWS End User Messaging, Local SMS gateway, Azure Communication Services SMS]
    - says:
        - Messages must be handled only inside our own country
        - The regulator forbids routing phone numbers through a foreign provider
        - We must use a domestically licensed operator
      cues: [own country, foreign, domestic, in-country]
      fails: [Twilio, Amazon SNS or AWS End User Messaging, Azure Communication Services SMS]
      depends: ['Global CPaaS (Vonage, Sinch, Infobip)']
    - says:
        - No intermediary may stand between us and the carriers
        - We may not let an aggregator see one-time codes
        - Our contracts are directly with the mobile operators
      cues: [intermediary, middleman, aggregator see, directly with]
      fails: [Twilio, 'Global CPaaS (Vonage, Sinch, Infobip)', Amazon SNS or AWS End User Messaging, Local SMS gateway, Azure Communication Services SMS]
    - says:
        - We must be sending within days through a simple API
        - We cannot negotiate with each mobile operator
        - Nobody on the team has telecoms experience
      cues: [within days, simple API, negotiate, telecoms]
      fails: [Direct carrier connections over SMPP]

- topic: Push notification delivery
  type: technology_selection
  asks:
    - Which service should deliver push notifications to our mobile and web apps?
    - How do we alert people on their phones when the app is closed?
    - Firebase Cloud Messaging, OneSignal or talking to APNs directly?
    - Push notification infrastructure
    - Users only see new messages when they open the app. What should put an alert on their lock screen?
    - We keep separate sending code for Apple and Android, and the device token table is full of dead entries. What could replace it?
    - Marketing wants to schedule phone alerts to segments of app users without a developer. What should send them?
    - Alerts reach iPhones but vanish on Huawei and other Android handsets. Which service gets through?
    - We want browser notifications after the tab is closed, as well as in our React Native app. What covers both?
  criteria:
    Platform coverage: How well does it reach all our users' devices?
    Features: How well does it handle targeting, preferences and reports?
    Effort: How little must we build and maintain?
    Privacy: How little user data goes to additional companies?
  options:
    - name: Firebase Cloud Messaging (FCM)
      aliases: [Firebase Cloud Messaging, FCM, Firebase push]
      what: Google's free service delivers to Android and relays to Apple devices and browsers.
      fits: The back end decides what to send and wants one API for all platforms.
      misfits: Preferences and token housekeeping are left to us, and Android devices need Google's services.
      hosting: managed
      vendor: Google
      licence: proprietary
    - name: Engagement platform (OneSignal or Braze)
      aliases: [OneSignal, Braze, Airship, Customer.io]
      what: A hosted service adds segments, campaigns and reports on top of the platforms' push services.
      fits: Marketing staff want to target and schedule messages without engineers.
      misfits: It collects user data through its SDK, and fees grow with the audience.
      hosting: managed
      licence: proprietary
    - name: Direct platform push (APNs, Web Push)
      aliases: [Direct to each platform's push service, APNs, Apple Push Notification service, Web Push, VAPID]
      what: Our back end calls Apple's, Google's and the browsers' push endpoints itself.
      fits: The team wants every platform feature and no further intermediary.
      misfits: Each platform needs its own credentials, payloads and retry handling.
    - name: Notification workflow service (Knock or Novu)
      aliases: [Knock, Novu, Courier]
      what: One API routes each notification to push, e-mail, text or an in-app inbox.
      fits: Product notifications need preferences, digests and several channels.
      misfits: Only push is needed, and the underlying providers must still be set up.
      hosting: either
    - name: Expo Push Service
      aliases: [Expo notifications, Expo push]
      what: Expo relays messages to Apple and Google through one simple API.
      fits: The app is built with Expo and needs ordinary notifications.
      misfits: The app is not React Native, or browsers must be reached too.
      hosting: managed
      vendor: Expo
      needs: [React Native]
    - name: Amazon SNS mobile push
      aliases: [SNS]
      what: AWS keeps device endpoints and fans messages out to the platforms' services.
      fits: The back end is on AWS and already publishes events to SNS.
      misfits: Endpoint upkeep is awkward, and there are no campaign tools.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
    - name: Azure Notification Hubs
      aliases: [Notification Hubs]
      what: Azure keeps device registrations and broadcasts to them by tag.
      fits: The back end is on Azure and sends to large tagged audiences.
      misfits: Failures are hard to diagnose, and detailed telemetry needs a higher tier.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
  must_haves:
    - says:
        - Marketing staff can send campaigns without engineers
        - We need a dashboard for segments and scheduling
        - The growth team cannot wait for a developer to send each promotion
        - Marketers pick an audience and schedule messages themselves
      cues: [campaign, marketing, segment, marketer, promotion, audience]
      fails: ['Direct platform push (APNs, Web Push)', Expo Push Service, Amazon SNS mobile push, Azure Notification Hubs]
      depends: [Firebase Cloud Messaging (FCM), Notification workflow service (Knock or Novu)]
    - says:
        - Notifications must reach web browsers too
        - We need web push
        - We cannot reach only people who installed the mobile app
        - Desktop users get alerts in Chrome and Firefox
      cues: [browser, web push, PWA, Chrome, Firefox]
      fails: [Expo Push Service]
      depends: [Amazon SNS mobile push, Notification workflow service (Knock or Novu)]
    - says:
        - No intermediary beyond Apple and Google sees our notifications
        - Device tokens may not go to another vendor
        - We may not add another sub-processor for alerts
        - Payloads go straight from our servers to the platform's gateway
      cues: [intermediary, another vendor, third party, third-party, sub-processor, subprocessor]
      fails: [Engagement platform (OneSignal or Braze), Expo Push Service]
      depends: [Notification workflow service (Knock or Novu), Amazon SNS mobile push, Azure Notification Hubs]
    - says:
        - It must reach Android phones that lack Google Play services
        - We cannot rely on Google's services on our users' handsets
        - Many customers have Huawei phones or live in mainland China
      cues: [Play services, Huawei, China, de-Googled]
      fails: [Firebase Cloud Messaging (FCM), Expo Push Service]
      depends: [Engagement platform (OneSignal or Braze), 'Direct platform push (APNs, Web Push)', Notification workflow service (Knock or Novu), Amazon SNS mobile push, Azure Notification Hubs]
    - says:
        - One API must cover iOS and Android
        - We cannot maintain a separate integration for each platform
        - The backend makes a single call whatever the device
      cues: [one API, single API, single call, separate integration]
      fails: ['Direct platform push (APNs, Web Push)']
    - says:
        - Push must fall back to e-mail or SMS by the user's preference
        - We cannot build digests and channel preferences ourselves
        - One workflow sends each alert by push, e-mail or text
      cues: [fall back, fallback, digest, preference, multi-channel]
      fails: [Firebase Cloud Messaging (FCM), 'Direct platform push (APNs, Web Push)', Expo Push Service, Azure Notification Hubs]
      depends: [Amazon SNS mobile push]
    - says:
        - Notification costs must not grow with our audience
        - We cannot pay for each subscriber or message
        - There is no budget for push, so sending has to be free
      cues: [each subscriber, per message, no budget, be free]
      fails: [Amazon SNS mobile push, Azure Notification Hubs]
      depends: [Engagement platform (OneSignal or Braze), Notification workflow service (Knock or Novu)]
    - says:
        - Templates and user profiles must stay in our own backend
        - We will not copy our user list into a separate messaging platform
        - Our own code decides who is notified, and the service only delivers
      cues: [user profiles, user list, own backend, only delivers]
      fails: [Engagement platform (OneSignal or Braze), Notification workflow service (Knock or Novu)]

- topic: Product and web analytics
  type: technology_selection
  asks:
    - Which product analytics or web analytics tool should we use?
    - How do we see which features people use and where they drop out?
    - What should replace Google Analytics for counting visitors?
    - User behaviour tracking for funnels and retention
    - Plenty of people sign up but few finish onboarding, and we cannot see where they give up. What would show us?
    - Most visitors decline the cookie banner, so our traffic figures are meaningless. What can count them without cookies?
    - Product managers ask whether anybody clicks the new button, and we grep logs to guess. What should we track it with?
    - Our lawyers object to sending visitor data to Google, and nobody understands GA4 anyway. What do we use instead?
    - We do not know which campaigns bring visitors who come back the next week. Which tool tells us?
  criteria:
    Insight: How well does it answer our questions about user behaviour?
    Privacy: How little personal data and consent handling does it involve?
    Ease of use: How easily can product staff get answers themselves?
    Cost: How affordable does it stay as events grow?
  options:
    - name: Google Analytics (GA4)
      aliases: [Google Analytics, GA4, Firebase Analytics]
      what: Google's service for measuring traffic, acquisition and conversions.
      fits: Marketing needs attribution that is tied to Google's advertising.
      misfits: It needs consent in Europe, is often blocked and is awkward for product questions.
      hosting: managed
      vendor: Google
      licence: proprietary
      can: [campaign attribution, funnels, warehouse export]
    - name: PostHog
      what: A suite of event analytics, session replay, feature flags and experiments.
      fits: An engineering-led team wants several product tools in one.
      misfits: Self-hosting is heavy and unsupported, and the interface favours technical users.
      hosting: either
      vendor: PostHog
      can: [funnels, retention, session replay, automatic capture]
    - name: Mixpanel or Amplitude
      aliases: [Mixpanel, Amplitude, Heap]
      what: Hosted event analytics with funnels, cohorts and retention reports.
      fits: Product managers explore behaviour daily without writing SQL.
      misfits: Costs rise with volume, and user-level data goes to a vendor.
      hosting: managed
      licence: proprietary
      can: [funnels, retention, cohorts]
    - name: Cookieless analytics (Plausible or Umami)
      aliases: [Plausible, Umami, Fathom, Simple Analytics]
      what: A light script counts visits and goals without lasting identifiers.
      fits: The team needs traffic figures with minimal personal data.
      misfits: Individual users must be followed over time for retention analysis.
      hosting: either
      can: [page views, goals, cookieless tracking]
    - name: Matomo
      aliases: [Matomo Cloud]
      what: A full web analytics suite that can run on our own servers.
      fits: A public or regulated body wants detailed reports and ownership of the data.
      misfits: Advanced reports are paid plug-ins, and large installations need database tuning.
      hosting: either
      licence: open-source
      can: [campaign attribution, goals, cookieless tracking]
    - name: Warehouse-native analytics (Snowplow, RudderStack)
      aliases: [Events in our own warehouse, Snowplow, RudderStack, warehouse-native analytics, first-party event pipeline]
      what: Events are collected into our database and analysed with SQL and reporting tools.
      fits: A data team needs to join behaviour with business data.
      misfits: Pipelines and reports must be built, and most questions wait for an analyst.
      hosting: either
    - name: Server log analysis
      aliases: [GoAccess, access log analytics]
      what: Reports are made from the requests that servers already log.
      fits: Rough traffic counts are enough and no script may be added.
      misfits: It misses actions within the page, and bots distort the figures.
      hosting: self-hosted
  must_haves:
    - says:
        - It must work without cookies or a consent banner
        - Tracking has to be cookieless
        - We may not store identifiers on visitors' devices
        - The site has no opt-in pop-up and will not get one
      cues: [cookie, consent, banner, opt-in, ePrivacy, identifiers]
      fails: [Google Analytics (GA4)]
      depends: [PostHog, Mixpanel or Amplitude, Matomo, 'Warehouse-native analytics (Snowplow, RudderStack)']
    - says:
        - We can follow individual users for retention and cohorts
        - We need user-level journeys across sessions
        - We cannot make do with anonymous page-view totals
        - Product managers track each account from sign-up to churn
      cues: [retention, cohort, user-level, individual users, churn, each account]
      fails: [Server log analysis]
      depends: [Cookieless analytics (Plausible or Umami), Google Analytics (GA4), Matomo]
    - says:
        - Visitor data must stay in the EU
        - Analytics data may not be transferred to the United States
        - Our data protection officer has refused transfers to American servers
        - Usage data is processed only within the EEA
      cues: [in the EU, Europe, residency, United States, EEA, Schrems, American servers]
      fails: [Google Analytics (GA4)]
      depends: [PostHog, Mixpanel or Amplitude]
    - says:
        - We can watch replays of user sessions
        - Session recording must be included
        - We cannot buy a second tool to see where people get stuck on screen
        - Designers play back what a visitor clicked and scrolled
      cues: [replay, recording, heatmap, play back]
      fails: [Google Analytics (GA4), 'Warehouse-native analytics (Snowplow, RudderStack)', Server log analysis]
      depends: [Matomo, Cookieless analytics (Plausible or Umami)]
    - says:
        - Behavioural data must never leave our own systems
        - We may not send user events to an analytics vendor
        - Third-party trackers are banned from our pages
      cues: [own systems, analytics vendor, tracker, third party, third-party]
      fails: [Google Analytics (GA4), Mixpanel or Amplitude]
      depends: [PostHog, Cookieless analytics (Plausible or Umami), Matomo]
    - says:
        - Conversions and audiences must feed Google Ads
        - Marketing cannot lose remarketing lists and ad attribution
        - Campaign bidding depends on a built-in link to our advertising account
      cues: [Google Ads, remarketing, retargeting, bidding]
      fails: [Cookieless analytics (Plausible or Umami), Server log analysis]
      depends: [PostHog, Mixpanel or Amplitude, Matomo, 'Warehouse-native analytics (Snowplow, RudderStack)']
    - says:
        - It must be self-hosted with support from its maker
        - We may not run an unsupported hobby deployment on our servers
        - We need a supported on-premises edition
      cues: [supported on-prem, unsupported, support from its maker, support contract]
      fails: [Google Analytics (GA4), PostHog, Mixpanel or Amplitude]
      depends: [Cookieless analytics (Plausible or Umami), 'Warehouse-native analytics (Snowplow, RudderStack)', Server log analysis]
    - says:
        - Product managers must build reports without SQL
        - We have no analysts or data engineers to run a pipeline
        - Funnels and dashboards must work out of the box
      cues: [without SQL, no analysts, data engineers, out of the box]
      fails: ['Warehouse-native analytics (Snowplow, RudderStack)', Server log analysis]

- topic: A/B testing platform
  type: technology_selection
  asks:
    - Which experimentation platform should run our A/B tests?
    - How do we find out whether a change really improves conversion before everybody gets it?
    - Should we buy a split testing tool or analyse experiments ourselves?
    - Controlled experiments and their statistical analysis
    - We changed the pricing page and sales rose, but it may have been the season. How do we compare versions properly?
    - We split users by odd and even IDs and work out significance in a spreadsheet. What should we use instead?
    - People stop a trial as soon as one variant looks ahead, and the wins never last. What gives trustworthy results?
    - Marketing wants to try two headlines on half the visitors each, without flicker or a developer. Which tool fits?
    - Several teams run experiments on the same users at once and muddle each other's control groups. What should manage them?
  criteria:
    Statistical rigour: How well does it guard against false conclusions?
    Self-service: How easily can product staff launch and read an experiment?
    Data fit: How well does it use the metrics that we already trust?
    Cost: How little does it cost to buy and maintain?
  options:
    - name: Visual testing suite (Optimizely or VWO)
      aliases: [Optimizely, VWO, AB Tasty, Adobe Target, Kameleoon]
      what: A hosted suite in which marketers edit page variants and read the results.
      fits: Marketing runs many tests on web pages without engineers.
      misfits: It is expensive, and its browser script can slow pages and cause flicker.
      hosting: managed
      licence: proprietary
    - name: Warehouse-native experiments (GrowthBook)
      aliases: [GrowthBook, Eppo, warehouse-native experimentation]
      what: An SDK assigns variants, and results are computed from metrics in our warehouse.
      fits: Trusted business metrics already live in a warehouse.
      misfits: There is no event pipeline, or nobody to define metrics in SQL.
      hosting: either
    - name: Feature flag platform (LaunchDarkly, Statsig)
      aliases: [Feature flag platform with experiments, LaunchDarkly, Statsig, Harness FME]
      what: The service that controls flags also randomises users and measures outcomes.
      fits: Engineers already release behind flags and want to measure each launch.
      misfits: Metrics may need sending twice, and experiments add to the bill.
      hosting: managed
      licence: proprietary
    - name: Analytics-tool experiments (PostHog, Amplitude)
      aliases: [Experiments in the analytics tool, PostHog experiments, Amplitude Experiment, Firebase A/B Testing]
      what: The analytics product assigns variants and compares the events that it already collects.
      fits: The team uses that product and wants no further tool.
      misfits: The deciding metrics live elsewhere, or advanced designs are needed.
    - name: In-house assignment and analysis
      aliases: [in-house experimentation, hash-based bucketing, custom A/B framework]
      what: Our code hashes users into groups, and analysts compare the outcomes.
      fits: Tests are rare, or their design is too unusual for a product.
      misfits: Statistical mistakes go unnoticed, and every result needs an analyst.
      hosting: self-hosted
  must_haves:
    - says:
        - Marketers can create variants without code
        - We need a visual editor
        - The growth team cannot wait for a developer to try each headline
        - Marketers change copy and layout by pointing and clicking
      cues: [visual editor, without code, no-code, marketer, headline, pointing and clicking]
      fails: [In-house assignment and analysis]
      depends: [Warehouse-native experiments (GrowthBook), 'Feature flag platform (LaunchDarkly, Statsig)', 'Analytics-tool experiments (PostHog, Amplitude)']
    - says:
        - Results are computed in our own warehouse
        - User-level event data may not go to a vendor
        - We may not copy customer events to a testing supplier
        - Experiments are judged on the revenue tables in Snowflake or BigQuery
      cues: [warehouse, user-level, event data, Snowflake, BigQuery]
      depends: [Visual testing suite (Optimizely or VWO), 'Feature flag platform (LaunchDarkly, Statsig)', 'Analytics-tool experiments (PostHog, Amplitude)']
    - says:
        - Variants are assigned on the server without flicker
        - We must be able to test back-end logic
        - We may not use a browser snippet that rewrites the page after it loads
        - We test pricing and ranking algorithms inside our services
      cues: [server-side, on the server, flicker, back-end, backend, snippet, algorithm]
      depends: [Visual testing suite (Optimizely or VWO)]
    - says:
        - It must work without a data warehouse
        - We cannot build an event pipeline or define metrics in SQL
        - The tool has to collect conversions itself
      cues: [without a data warehouse, no warehouse, event pipeline, collect conversions]
      fails: [Warehouse-native experiments (GrowthBook)]
      depends: [In-house assignment and analysis]
    - says:
        - Assignment and results must involve no outside service
        - Security has refused any vendor-hosted experimentation
        - Experiments run in a network with no internet access
      cues: [outside service, vendor-hosted, no internet, air-gapped]
      fails: [Visual testing suite (Optimizely or VWO), 'Feature flag platform (LaunchDarkly, Statsig)']
      depends: [Warehouse-native experiments (GrowthBook), 'Analytics-tool experiments (PostHog, Amplitude)']
    - says:
        - Experiments must not depend on one analytics product
        - We cannot tie test results to a tracking tool that we plan to replace
        - Teams use different analytics tools and need one testing platform
      cues: [analytics product, analytics tools, tracking tool]
      fails: ['Analytics-tool experiments (PostHog, Amplitude)']
    - says:
        - Statistical analysis must be built in
        - We have no statistician to work out significance
        - Product managers read trustworthy results without an analyst
      cues: [statistic, significance, without an analyst, data scientist]
      fails: [In-house assignment and analysis]
