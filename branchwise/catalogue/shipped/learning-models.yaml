- topic: Large language model hosting
  type: deployment_strategy
  asks:
    - Should we call a hosted LLM API or run a language model ourselves?
    - Which AI provider should power our chat assistant and text summaries?
    - Choose the large language model and where it runs
    - How do we use generative AI without sending confidential text to outsiders?
    - Legal won't let customer records go to OpenAI, but the product team wants AI summaries. Where can the model run?
    - Our per-token bill tripled and we have spare GPUs. Should we run Llama ourselves?
    - Whenever our one AI vendor has an outage or returns 429s, the assistant goes down. What should we do?
    - Our prototype calls GPT on a developer's personal key, and prompts must now stay in Europe under our cloud contract. What do we use?
    - Text generation has to work at sites with no internet connection. How do we provide the model?
  criteria:
    Quality: How well do the available models do our task?
    Data control: How well can we control where prompts go and how long they are kept?
    Cost: How affordable is it at our volume?
    Operability: How little work is it to run and scale?
  options:
    - name: Model maker's API (OpenAI, Anthropic, Gemini)
      aliases: [OpenAI API, Anthropic API, Claude, GPT, Gemini API, Mistral API, hosted LLM API]
      what: The application calls models run by the company that makes them and pays by use.
      fits: The team wants the most capable models quickly, with no infrastructure.
      misfits: Prompts may not leave the organisation, or models must never be retired under it.
      hosting: managed
      licence: proprietary
      can: [leading models, tool calling, payment by use]
    - name: Self-hosted open-weight model (vLLM, Ollama)
      aliases: [vLLM, Ollama, SGLang, Llama, self-hosted LLM, local LLM]
      what: The team serves downloadable model weights on hardware that it controls.
      fits: Data must stay inside, or steady volume keeps the accelerators busy.
      misfits: Nobody can operate GPUs, or the task needs the strongest proprietary models.
      hosting: self-hosted
      can: [data stays inside, fixed model version, custom weights]
    - name: Multi-provider LLM gateway (LiteLLM, OpenRouter)
      aliases: [Several providers behind a gateway, LiteLLM, OpenRouter, Portkey, LLM gateway]
      what: One interface routes requests to different model providers, with fallbacks and budgets.
      fits: Tasks need different models, or one provider's outage must not stop the product.
      misfits: One provider suffices, or its special features are lost in a common interface.
      hosting: either
      can: [provider fallback, cost tracking, model choice]
    - name: Amazon Bedrock
      aliases: [Bedrock]
      what: An AWS service offering several makers' models under AWS identity, networking and billing.
      fits: The organisation is on AWS and wants models within its existing agreements.
      misfits: The needed model or feature is not offered in the required region.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [private networking, regional processing, model choice]
    - name: Azure OpenAI
      aliases: [Azure AI Foundry, Microsoft Foundry]
      what: OpenAI's and other models, deployed as Azure resources with Azure's access controls.
      fits: The organisation is on Azure and needs enterprise terms and regional processing.
      misfits: Regional quotas and model availability fall short of what the product needs.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [private networking, regional processing, reserved capacity]
    - name: Google Vertex AI
      aliases: [Vertex AI]
      what: Gemini and partner models, served within a Google Cloud project.
      fits: The organisation's data and access controls are already on Google Cloud.
      misfits: The team is on another cloud or needs models that Google does not offer.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [private networking, regional processing, multimodal input]
    - name: Hosted open-weight models (Together, Fireworks)
      aliases: [Together AI, Fireworks AI, Groq, Hugging Face Inference]
      what: A specialist provider serves openly available models through an API.
      fits: The team wants low cost or latency and the option of running the same model later.
      misfits: The task needs leading proprietary models, or another data processor is unacceptable.
      hosting: managed
      can: [portable models, payment by use, custom weights]
    - name: Small model on the user's device
      aliases: [on-device model, WebLLM, on-device LLM]
      what: A compact model runs inside the app or browser.
      fits: A narrow task must work privately and offline with no server cost.
      misfits: The task needs broad knowledge or long context, or users' devices are weak.
      can: [offline use, data stays on the device]
  must_haves:
    - says:
        - Prompts must never leave our own infrastructure
        - No data may be sent to a third party
        - It must work in an air-gapped network
        - Legal has refused to let customer text be sent to an outside AI vendor
        - Patient records are processed only on hardware that we control
      cues: [leave, third party, third-party, air-gap, offline, external, outside, on-prem, we control]
      fails: ['Model maker''s API (OpenAI, Anthropic, Gemini)', Amazon Bedrock, Azure OpenAI, Google Vertex AI, 'Hosted open-weight models (Together, Fireworks)']
      depends: ['Multi-provider LLM gateway (LiteLLM, OpenRouter)']
    - says:
        - Prompts must be processed in our region
        - Data must stay in the EU
        - We may not transfer personal data to the United States
        - Inference has to take place inside the country
      cues: [region, residency, the EU, Europe, United States, country, sovereign]
      depends: ['Model maker''s API (OpenAI, Anthropic, Gemini)', 'Multi-provider LLM gateway (LiteLLM, OpenRouter)', 'Hosted open-weight models (Together, Fireworks)']
    - says:
        - We cannot buy or operate GPUs
        - It must need no accelerators of our own
        - We have no budget or staff for inference hardware
        - Our servers have only ordinary CPUs
      cues: [GPU, accelerator, graphics card, inference hardware, CPUs]
      depends: ['Self-hosted open-weight model (vLLM, Ollama)']
    - says:
        - We must keep the same model for as long as we choose
        - We must hold the model's weights
        - We cannot have a vendor withdraw or alter the model after we validate it
        - Outputs have to be reproducible years later on a frozen model version
      cues: [weights, same model, retire, deprecat, withdraw, frozen, pinned]
      fails: ['Model maker''s API (OpenAI, Anthropic, Gemini)']
      depends: ['Multi-provider LLM gateway (LiteLLM, OpenRouter)', Amazon Bedrock, Azure OpenAI, Google Vertex AI, 'Hosted open-weight models (Together, Fireworks)']
    - says:
        - We must have the strongest proprietary models
        - We cannot accept the quality of open-weight models for this task
        - The feature works only with frontier models
      cues: [frontier, strongest, proprietary models, state-of-the-art]
      fails: ['Self-hosted open-weight model (vLLM, Ollama)', 'Hosted open-weight models (Together, Fireworks)', Small model on the user's device]
    - says:
        - Requests must fail over to a second model provider
        - We cannot go down when one AI vendor has an outage
        - At least two independent LLM suppliers have to be live
      cues: [fail over, failover, outage, second provider, two independent]
      fails: ['Model maker''s API (OpenAI, Anthropic, Gemini)']
      depends: [Amazon Bedrock, Azure OpenAI, Google Vertex AI, 'Hosted open-weight models (Together, Fireworks)', 'Self-hosted open-weight model (vLLM, Ollama)', Small model on the user's device]
    - says:
        - Calls must go directly to the model with no intermediary
        - Security has refused any proxy or broker that can read prompts
        - We cannot add another network hop in front of the model
      cues: [intermediary, proxy, broker, network hop]
      fails: ['Multi-provider LLM gateway (LiteLLM, OpenRouter)']
    - says:
        - The model must run in our existing cloud account
        - Procurement has refused to sign a contract with a new AI supplier
        - Model usage has to fall under our current cloud agreement
      cues: [cloud account, cloud agreement, procurement, new supplier, new vendor]
      fails: ['Model maker''s API (OpenAI, Anthropic, Gemini)', 'Hosted open-weight models (Together, Fireworks)']
      depends: ['Multi-provider LLM gateway (LiteLLM, OpenRouter)']

- topic: Giving a language model our knowledge
  type: architecture_style
  asks:
    - Should we use retrieval-augmented generation or fine-tuning to ground the LLM?
    - The assistant makes things up about our products, so how does it get to know our documents?
    - Adopt RAG for answering questions over the internal knowledge base
    - How do we supply company data as context to the chatbot?
    - The support bot confidently quotes a refund policy that we never had. How do we make it use the real one?
    - We paste the whole handbook into every prompt and it no longer fits the context window. What now?
    - Staff want to ask questions of thousands of wiki pages and PDFs and get answers with citations. How should that work?
    - The chatbot can't say where an order is, because it knows nothing after its training date. How does it get current facts?
    - Management wants to train the AI on our old tickets, but the right answers change weekly. Is that the best way?
  criteria:
    Accuracy: How reliably are answers correct and supported by our sources?
    Freshness: How quickly does changed information reach the answers?
    Running cost: How cheap and quick is each answer?
    Simplicity: How little must we build and maintain?
  options:
    - name: Retrieval-augmented generation (RAG)
      aliases: [Retrieval-augmented generation, RAG, vector retrieval, hybrid retrieval]
      what: A search finds passages relevant to each question and adds them to the prompt.
      fits: The documents are numerous and changing, and answers must cite them.
      misfits: The material fits in a prompt, or questions need totals across all the data.
      can: [citations, fresh content, permission filtering]
    - name: Fine-tuning
      aliases: [fine-tuned model, LoRA, finetuning]
      what: The model is trained further on the organisation's own examples.
      fits: A stable task needs a particular style, format or vocabulary.
      misfits: Facts change, need citations or must be hidden from some users.
      can: [consistent style, shorter prompts]
    - name: Long-context prompting with whole documents
      aliases: [Whole documents in the prompt, long context, prompt stuffing, prompt engineering, in-context learning]
      what: All the relevant material is sent with every request, often through a prompt cache.
      fits: The knowledge is small enough to fit comfortably in the context window.
      misfits: The material is large, so requests become slow, costly or impossible.
      can: [no index, fresh content, citations]
    - name: Tool calling to live systems (MCP)
      aliases: [Tool calls to live systems, function calling, tool calling, MCP, agentic search, text-to-SQL]
      what: The model queries APIs, databases or search tools as it works out an answer.
      fits: Answers depend on current, structured data or need several look-ups.
      misfits: Latency and behaviour must be predictable, or the sources have no usable interface.
      can: [live data, the user's own permissions, multi-step look-up]
    - name: Knowledge graph retrieval (GraphRAG)
      aliases: [GraphRAG, Graph RAG, knowledge graph]
      what: Entities and relationships are extracted into a graph that guides what is retrieved.
      fits: Questions connect facts across many documents or ask for broad themes.
      misfits: Plain search answers most questions, so building and refreshing the graph is wasted.
      can: [multi-hop questions, summaries of a corpus]
  must_haves:
    - says:
        - Answers must cite their sources
        - Users must see which document an answer came from
        - We may not show an answer that cannot be traced to a passage
        - Every reply links to the page that it came from
      cues: [cite, citation, sources, which document, traced, passage, links to]
      fails: [Fine-tuning]
    - says:
        - Changed documents must be reflected within minutes
        - Answers must be up to date without retraining
        - We cannot wait for a training run when a policy changes
        - Prices and articles change daily and answers have to follow at once
      cues: [up to date, up-to-date, fresh, retrain, within minutes, training run, daily]
      fails: [Fine-tuning]
      depends: [Knowledge graph retrieval (GraphRAG)]
    - says:
        - Answers must respect each user's document permissions
        - Nobody may learn from content that they cannot access
        - Staff may not learn anything from files that they cannot open
        - One customer's content has to stay out of another's answers
      cues: [permission, access, authoris, authoriz, tenant, cannot open, ACL]
      fails: [Fine-tuning]
      depends: [Retrieval-augmented generation (RAG), Long-context prompting with whole documents, Knowledge graph retrieval (GraphRAG)]
    - says:
        - It must cover far more text than fits in a context window
        - It must scale to millions of documents
        - We cannot send the whole archive with each question
        - The knowledge base runs to gigabytes of manuals and tickets
      cues: [context window, million, thousands of documents, large corpus, archive, gigabytes]
      fails: [Long-context prompting with whole documents]
      depends: [Fine-tuning, Knowledge graph retrieval (GraphRAG)]
    - says:
        - Source data must not be copied into a separate index
        - Security has refused to let records be embedded in a vector store
        - Answers have to be read live from the system of record
      cues: [separate index, vector store, vector database, system of record, copied]
      fails: [Retrieval-augmented generation (RAG), Knowledge graph retrieval (GraphRAG), Fine-tuning]
    - says:
        - Our data must not be used to train a model
        - Customer contracts forbid training on their content
        - Deleted documents have to be forgotten completely
      cues: [to train, training on, forgotten, erasure]
      fails: [Fine-tuning]
    - says:
        - The model must not query production systems
        - Security has refused to give the assistant credentials for internal APIs
        - The assistant works only from an approved snapshot of content
      cues: [production systems, credentials, internal APIs, snapshot]
      fails: [Tool calling to live systems (MCP)]

- topic: LLM application framework
  type: technology_selection
  asks:
    - Which framework should orchestrate our LLM calls and agents?
    - What do we use to chain prompts, tools and conversation memory in our AI feature?
    - Adopt an agent framework for the assistant
    - Do we need LangChain, or should we call the model's SDK directly?
    - Our home-made loop for tool calls, retries and chat history has become spaghetti. What should we build on?
    - We dig through layers of LangChain abstractions just to see the prompt that was sent. Is there something thinner?
    - Several agents must hand work to each other, pause for approval and resume later. What should coordinate them?
    - Every AI feature has its own code for streaming tokens and parsing the model's JSON. Which library should we share?
    - We are a Java and .NET shop, and all the agent examples are in Python. What can we write ours with?
  criteria:
    Control: How easily can we see and change exactly what is sent to the model?
    Orchestration: How well does it handle multi-step, stateful work?
    Integrations: How well does it connect to our models and data sources?
    Stability: How seldom will its changes force us to rewrite?
  options:
    - name: LangChain with LangGraph
      aliases: [LangChain, LangGraph]
      what: A large set of integrations with a graph runtime for stateful agents.
      fits: Workflows branch, pause for people and use many providers or stores.
      misfits: The feature is a few calls, and layers of abstraction hinder debugging.
      vendor: LangChain
      licence: open-source
      can: [checkpoints, human approval, many integrations]
    - name: Provider SDK with our own code
      aliases: [no framework, direct API calls, OpenAI SDK, Anthropic SDK]
      what: Ordinary code calls the model's API and runs its own tool loop.
      fits: Flows are simple, and the team wants full control with few dependencies.
      misfits: The team would have to rebuild persistence, connectors and provider switching.
      can: [full control, newest provider features]
    - name: LlamaIndex
      what: A framework centred on loading, indexing and querying documents for language models.
      fits: The application mainly answers questions over varied private documents.
      misfits: There is little retrieval, or the team already has its own search pipeline.
      vendor: LlamaIndex
      licence: open-source
      can: [document connectors, retrieval pipelines, workflows]
    - name: Light agent library (Pydantic AI, OpenAI Agents)
      aliases: [Pydantic AI, PydanticAI, OpenAI Agents SDK, Google ADK, Strands Agents]
      what: A thin library supplies the agent loop, typed tools and structured output.
      fits: The team wants agents in ordinary code without a large framework.
      misfits: Many ready document connectors and retrieval components are needed.
      licence: open-source
      can: [structured output, typed tools, tracing]
    - name: Vercel AI SDK
      what: A TypeScript toolkit with one interface to many models and hooks for streaming interfaces.
      fits: A web product streams chat and tool results to its users.
      misfits: The backend is not written in JavaScript or TypeScript.
      vendor: Vercel
      licence: open-source
      can: [streaming interfaces, provider switching, structured output]
    - name: Semantic Kernel or Microsoft Agent Framework
      aliases: [Semantic Kernel, Microsoft Agent Framework, AutoGen]
      what: Microsoft's libraries for agents and workflows in .NET and Python.
      fits: The application is built on .NET or close to Azure services.
      misfits: The team works in TypeScript or wants the largest community of integrations.
      vendor: Microsoft
      licence: open-source
      can: [.NET support, multi-agent workflows, telemetry]
    - name: Spring AI or LangChain4j
      aliases: [Spring AI, LangChain4j]
      what: Java libraries that bring models, tools and retrieval into JVM applications.
      fits: AI features belong inside existing Java or Kotlin services.
      misfits: The team depends on techniques and libraries that appear first in Python.
      licence: open-source
      needs: [JVM]
      can: [provider switching, retrieval pipelines, typed tools]
  must_haves:
    - says:
        - We must be able to switch model providers without rewriting
        - It must be provider-agnostic
        - We cannot be tied to one AI vendor's client library
        - Changing the model supplier has to be a configuration change
      cues: [switch, provider-agnostic, model-agnostic, swap, multiple providers, tied to, lock-in, supplier]
      depends: [Provider SDK with our own code]
    - says:
        - A workflow must pause for approval and resume after a restart
        - Agent state must be checkpointed
        - We cannot lose an agent's progress when the process is redeployed
        - Runs wait days for a person to sign off a step
      cues: [resume, checkpoint, human-in-the-loop, durable, pause, sign off, progress, approval]
      depends: [Provider SDK with our own code, LlamaIndex, 'Light agent library (Pydantic AI, OpenAI Agents)', Vercel AI SDK, Spring AI or LangChain4j]
    - says:
        - It must be usable from TypeScript
        - It must run in our Node.js backend
        - We cannot add a Python service beside our Node.js backend
        - The whole product is written in TypeScript
      cues: [TypeScript, JavaScript, Node.js]
      fails: [Semantic Kernel or Microsoft Agent Framework, Spring AI or LangChain4j]
      depends: [LlamaIndex, 'Light agent library (Pydantic AI, OpenAI Agents)']
    - says:
        - It must be usable from Python
        - It must run in our Python services
        - We cannot move the feature out of our Python codebase
        - Our data scientists write only Python
      cues: [Python, FastAPI, Django]
      fails: [Vercel AI SDK, Spring AI or LangChain4j]
    - says:
        - No framework may sit between our code and the model API
        - We cannot accept hidden prompts or a large tree of dependencies
        - Every request sent to the model has to be built by our own code
      cues: [hidden prompts, abstraction, no framework, own code, dependencies]
      fails: [LangChain with LangGraph, LlamaIndex, Semantic Kernel or Microsoft Agent Framework]
      depends: ['Light agent library (Pydantic AI, OpenAI Agents)', Vercel AI SDK, Spring AI or LangChain4j]
    - says:
        - Document loaders and retrieval components must be included
        - We cannot write our own connectors, chunking and indexing
        - Ingestion of PDFs and wiki pages has to work out of the box
      cues: [loaders, connectors, chunking, ingestion]
      fails: [Provider SDK with our own code, 'Light agent library (Pydantic AI, OpenAI Agents)', Vercel AI SDK]
      depends: [Semantic Kernel or Microsoft Agent Framework]

- topic: Machine learning model serving
  type: deployment_strategy
  asks:
    - How should we deploy trained machine learning models for inference?
    - The data scientists have a model in a notebook, so how does the product get predictions from it?
    - Choose a model serving platform for production
    - Should scoring run in batch, inside the application or behind an inference endpoint?
    - We get a pickle file by email and copy it into a Flask app on one VM. How should it really go live?
    - Our GPUs sit idle between prediction requests, then time out during bursts. How should we run the models?
    - Scores come from a nightly job, but the product now needs them within fifty milliseconds. What should we change?
    - Engineers rewrite each trained model in Java before the application can use it. Is there a quicker route to production?
    - We have thirty models, each in its own container, and swapping in retrained weights causes downtime. What should host them?
  criteria:
    Latency: How quickly does a prediction reach its caller?
    Efficiency: How well does it use hardware as load varies?
    Model lifecycle: How easily are models versioned, rolled out and rolled back?
    Operability: How little infrastructure work does it need?
  options:
    - name: Own API service around the model
      aliases: [FastAPI service, Flask service, custom model container]
      what: A small web service loads the model and is deployed like any other.
      fits: There are a few modest models and an existing way to run containers.
      misfits: Many models need batching, GPU sharing and controlled rollouts.
      hosting: self-hosted
      can: [online predictions, custom preprocessing]
    - name: Model server (Triton, BentoML, Ray Serve)
      aliases: [Triton Inference Server, NVIDIA Triton, BentoML, Ray Serve, TensorFlow Serving]
      what: A dedicated server loads models and batches requests to keep hardware busy.
      fits: Deep learning models need high throughput on GPUs.
      misfits: The model is small and traffic too light to repay the tuning.
      hosting: self-hosted
      licence: open-source
      can: [dynamic batching, GPU sharing, several models]
    - name: Batch scoring
      aliases: [batch inference, offline inference, precomputed predictions]
      what: A scheduled job computes predictions and stores them for look-up.
      fits: Inputs are known ahead and predictions may be hours old.
      misfits: The prediction depends on what arrives in the request.
      can: [low cost, no inference server]
    - name: Amazon SageMaker endpoints
      aliases: [SageMaker]
      what: AWS hosts the model behind a managed endpoint that scales with load.
      fits: The team is on AWS and wants rollouts and monitoring without a cluster.
      misfits: Always-on endpoints cost too much, or the deployment must be portable.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [autoscaling, traffic splitting, model monitoring]
    - name: Vertex AI endpoints
      aliases: [Vertex AI]
      what: Google Cloud serves registered models from managed, autoscaling endpoints.
      fits: Training and data already live on Google Cloud.
      misfits: Traffic is too sparse for dedicated nodes, or the deployment must be portable.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [autoscaling, traffic splitting, model monitoring]
    - name: Azure Machine Learning endpoints
      aliases: [Azure ML, Azure Machine Learning]
      what: Azure runs model deployments behind managed online or batch endpoints.
      fits: The organisation is on Azure and wants its identity and network controls.
      misfits: Idle instances cost too much, or the deployment must be portable.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [autoscaling, traffic splitting, model monitoring]
    - name: KServe
      aliases: [KFServing, Kubeflow serving]
      what: A Kubernetes controller that turns stored models into autoscaled inference services.
      fits: A platform team serves many teams' models on its own clusters.
      misfits: There are few models or little Kubernetes expertise.
      hosting: self-hosted
      licence: open-source
      needs: [Kubernetes]
      can: [scale to zero, traffic splitting, several frameworks]
    - name: Model embedded in the application
      aliases: [ONNX Runtime, in-process inference, on-device inference, LiteRT, Core ML]
      what: An exported model runs inside the calling process or on the user's device.
      fits: A small model must answer without a network call.
      misfits: The model is large, or changes far more often than the application.
      can: [offline use, lowest latency]
  must_haves:
    - says:
        - Predictions must be made in real time from the request
        - Each transaction must be scored as it happens
        - We cannot act on scores that were computed the night before
        - Each payment is scored while the customer waits
      cues: [real time, real-time, as it happens, online, milliseconds, night before, customer waits, at checkout]
      fails: [Batch scoring]
    - says:
        - Inference must work offline on the device
        - Predictions must need no network call
        - We cannot reach a server from the sites where predictions are needed
        - The app has to classify images on the phone with no signal
      cues: [offline, on the device, on-device, network call, no signal, connectivity, on the phone]
      fails: [Own API service around the model, Batch scoring, Amazon SageMaker endpoints, Vertex AI endpoints, Azure Machine Learning endpoints, KServe]
      depends: ['Model server (Triton, BentoML, Ray Serve)']
    - says:
        - It must scale to zero when idle
        - We must not pay for idle inference servers
        - We cannot pay for instances that sit unused between requests
        - Serving has to cost nothing when there is no traffic
      cues: [scale to zero, scale-to-zero, idle, unused, no traffic]
      depends: [Own API service around the model, 'Model server (Triton, BentoML, Ray Serve)', Amazon SageMaker endpoints, Vertex AI endpoints, Azure Machine Learning endpoints]
    - says:
        - Traffic must be split between model versions
        - New models must go through a canary rollout
        - We may not move all users to a new model at once
        - A challenger model takes a small share of live requests first
      cues: [canary, split, A/B, shadow, challenger, share of]
      depends: [Own API service around the model, 'Model server (Triton, BentoML, Ray Serve)', Batch scoring, Model embedded in the application]
    - says:
        - Many models must share GPUs with dynamic batching built in
        - We cannot write our own request batching and GPU scheduling
        - Dozens of models have to be packed on to a few accelerators
      cues: [batching, share GPU, GPU sharing, GPU scheduling, dozens of models]
      fails: [Own API service around the model, Model embedded in the application]
      depends: [Batch scoring, Amazon SageMaker endpoints, Vertex AI endpoints, Azure Machine Learning endpoints]
    - says:
        - We must not add a dedicated serving platform
        - We have nobody to operate specialised inference infrastructure
        - Models have to deploy like any other service through our existing pipeline
      cues: [serving platform, inference infrastructure, any other service, MLOps team]
      fails: ['Model server (Triton, BentoML, Ray Serve)', KServe]
      depends: [Amazon SageMaker endpoints, Vertex AI endpoints, Azure Machine Learning endpoints]

- topic: Machine learning experiment tracking
  type: technology_selection
  asks:
    - Which tool should track our machine learning experiments and model versions?
    - Nobody knows which data and settings produced the best model, so where do we record training runs?
    - Adopt an experiment tracker and model registry
    - How do data scientists log and compare metrics, hyperparameters and artefacts?
    - Accuracy figures and learning rates go in a spreadsheet, when someone remembers. What should record them?
    - The bucket is full of files like model_final_v3.pt and we can't tell which is best. How do we keep track?
    - We can't reproduce last quarter's result because nobody noted the seed, commit or data set. What would capture those?
    - Researchers paste screenshots of loss curves into Slack to compare runs. Is there a better place?
    - A sweep of three hundred training jobs left only log files on different machines. How do we see them side by side?
  criteria:
    Comparison: How easily can we explore and share the results of runs?
    Reproducibility: How well does it tie a model to its code, data and settings?
    Integration: How well does it fit our training and deployment tools?
    Cost: How little does it cost in fees and operation?
  options:
    - name: MLflow
      aliases: [Databricks MLflow, SageMaker MLflow]
      what: An open tracking server with a model registry and a common packaging format.
      fits: The team wants a portable standard that many platforms also host.
      misfits: Nobody can run and secure the server, or rich collaborative reports are essential.
      hosting: either
      licence: open-source
      can: [run comparison, model registry, automatic logging]
    - name: Weights & Biases
      aliases: [W&B, wandb, Weights and Biases]
      what: A commercial platform with live training dashboards, reports and hyperparameter sweeps.
      fits: Researchers run many deep learning experiments and discuss them together.
      misfits: Fees or sending run data to a vendor are unacceptable.
      hosting: either
      vendor: CoreWeave
      licence: proprietary
      can: [live dashboards, sweeps, model registry, reports]
    - name: DVC
      aliases: [Data Version Control, DVCLive]
      what: A command-line tool that versions data, pipelines and metrics alongside Git commits.
      fits: Reproducing results from exact data matters, and the team is fluent in Git.
      misfits: People want a shared live dashboard with no Git workflow.
      licence: open-source
      can: [data versioning, reproducible pipelines, no server]
    - name: ClearML
      what: A platform that combines run tracking with data sets and queues for remote execution.
      fits: The team also needs to schedule training on its own GPUs.
      misfits: Only tracking is needed, and its server is too much to operate.
      hosting: either
      vendor: ClearML
      can: [automatic logging, remote execution, data versioning, model registry]
    - name: TensorBoard with files
      aliases: [TensorBoard, CSV logs]
      what: Training writes log files that a local viewer plots.
      fits: One or two people need to inspect training curves.
      misfits: A team must search many runs and promote models to production.
      hosting: self-hosted
      licence: open-source
      can: [training curves, no account]
    - name: Vertex AI Experiments
      what: Google Cloud's run tracking, linked to its pipelines and model registry.
      fits: Training and serving already use Vertex AI.
      misfits: Work spans clouds or the history must be portable.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [run comparison, lineage, model registry]
  must_haves:
    - says:
        - It must include a model registry
        - Approved model versions must be promoted to production
        - We may not deploy a model that has no recorded version and sign-off
        - There has to be one place that shows which model is in production
      cues: [registry, promot, approved model, sign-off, in production]
      fails: [TensorBoard with files]
      depends: [DVC]
    - says:
        - Training data must be versioned with each run
        - We must recover the exact data set behind a model
        - We cannot release a model without knowing exactly which records it learnt from
        - Auditors require lineage from each model back to its input files
      cues: [data set, dataset, training data, data version, lineage, input files]
      fails: [TensorBoard with files]
      depends: [MLflow, Vertex AI Experiments]
    - says:
        - Run data must never leave our network
        - It must work in an air-gapped cluster
        - Legal has refused to let metrics and artefacts be uploaded to a vendor
        - The training cluster is cut off from the internet
      cues: [leave, air-gap, offline, no internet, uploaded, cut off, on-prem]
      fails: [Vertex AI Experiments]
      depends: [Weights & Biases]
    - says:
        - It must work with no tracking server or account
        - We cannot run another service or sign up for one
        - Experiment history has to live as files in the Git repository
      cues: [tracking server, another service, as files, Git repository]
      fails: [Weights & Biases, ClearML, Vertex AI Experiments]
      depends: [MLflow]
    - says:
        - Runs must be logged and shared without Git
        - Our researchers will not make a commit for each experiment
        - Everybody works in notebooks with no repository
      cues: [without Git, commit, no repository]
      fails: [DVC]
    - says:
        - Hyperparameter sweeps must be built in
        - We cannot add a separate tool to launch tuning jobs
        - The tracker has to run parameter searches across our machines
      cues: [sweep, hyperparameter, tuning jobs, parameter search]
      fails: [MLflow, TensorBoard with files]
      depends: [DVC, Vertex AI Experiments]

- topic: Machine learning framework
  type: technology_selection
  asks:
    - Which machine learning framework should we train our models with?
    - What do we use to build a classifier or predictor from our own data?
    - Standardise on a deep learning library
    - Should models be written in PyTorch, TensorFlow or scikit-learn?
    - We have a table of customer history and want to predict who will leave. Which library do we train with?
    - Our networks are stuck on TensorFlow 1, while every new paper's code is in PyTorch. What should we use?
    - We have fifty thousand labelled photos and a GPU, and need to train an image classifier. What do we write it in?
    - Fitting our random forest runs out of memory now that the data has a billion rows. What should we train with?
    - One data scientist uses Keras, another XGBoost, another R, and they can't share code. What should we settle on?
  criteria:
    Problem fit: How well does it suit our kind and size of data?
    Ecosystem: How many pretrained models and tools can we reuse?
    Deployment: How easily do its models run where we need them?
    Ease: How quickly can our team build and debug a model?
  options:
    - name: PyTorch
      aliases: [PyTorch Lightning, Hugging Face Transformers]
      what: A deep learning library in which networks are ordinary Python code.
      fits: The work involves text, images or audio and builds on published models.
      misfits: The data is a modest table that simpler models handle as well.
      licence: open-source
      needs: [Python]
      can: [GPU training, pretrained models, distributed training]
    - name: TensorFlow with Keras
      aliases: [TensorFlow, Keras]
      what: A deep learning platform with a high-level API and tools for serving and mobile deployment.
      fits: Existing pipelines use it, or models must run on phones and in browsers.
      misfits: The team needs recent research models, which mostly appear for PyTorch.
      vendor: Google
      licence: open-source
      can: [GPU training, mobile deployment, distributed training]
    - name: scikit-learn
      aliases: [sklearn]
      what: A library of classical algorithms, preprocessing and evaluation behind one interface.
      fits: Tabular data fits on one machine and models should be simple to explain.
      misfits: The task needs deep networks or training across a cluster.
      licence: open-source
      needs: [Python]
      can: [classical models, pipelines, cross-validation]
    - name: Gradient boosting (XGBoost, LightGBM)
      aliases: [XGBoost, LightGBM, CatBoost]
      what: Libraries that build ensembles of decision trees.
      fits: Accuracy on tabular data matters most, as in risk scoring or ranking.
      misfits: The inputs are raw images, audio or long text.
      licence: open-source
      can: [tabular accuracy, missing values, feature importance]
    - name: JAX
      aliases: [Flax]
      what: A library that differentiates and compiles numerical functions for accelerators.
      fits: Researchers write new methods or train at scale on TPUs.
      misfits: The team wants ready-made models and a familiar imperative style.
      vendor: Google
      licence: open-source
      needs: [Python]
      can: [compilation, TPU training, distributed training]
    - name: Spark MLlib
      aliases: [MLlib, Spark ML]
      what: Classical algorithms that train across a Spark cluster.
      fits: The data is already in Spark and too large for one machine.
      misfits: The task needs deep learning or quick single predictions outside Spark.
      vendor: Apache Software Foundation
      licence: open-source
      needs: [Spark]
      can: [distributed training, pipelines]
  must_haves:
    - says:
        - It must train deep neural networks
        - We must fine-tune pretrained transformers or vision models
        - We cannot solve this with classical models on engineered features
        - The models learn directly from raw images, audio and text
      cues: [neural, deep learning, transformer, fine-tun, vision, raw images, audio]
      fails: [scikit-learn, 'Gradient boosting (XGBoost, LightGBM)', Spark MLlib]
    - says:
        - Training must be distributed across machines
        - The training data does not fit on one machine
        - We cannot fit the training data in a single server's memory
        - Training jobs span many nodes
      cues: [distributed, one machine, cluster, multi-node, single server, many nodes]
      fails: [scikit-learn]
    - says:
        - Training must use GPUs
        - It must support CUDA acceleration
        - We cannot wait for training on CPUs alone
        - Training has to make use of our NVIDIA cards
      cues: [use GPU, on GPU, CUDA, GPU accelerat, NVIDIA, CPUs alone]
      depends: [scikit-learn, Spark MLlib]
    - says:
        - Models must run on phones or in the browser
        - We must export models for on-device use
        - We cannot call a server for predictions from the app
        - The trained model ships inside the iOS and Android apps
      cues: [phones, mobile, browser, on-device, iOS, Android]
      fails: [Spark MLlib]
      depends: [scikit-learn, 'Gradient boosting (XGBoost, LightGBM)', JAX]
    - says:
        - We must not use neural networks
        - The regulator has refused black-box deep learning models
        - Model risk policy allows only linear models and decision trees
      cues: [black-box, black box, not use neural, linear models, decision trees]
      fails: [PyTorch, TensorFlow with Keras, JAX]

- topic: Recommendations
  type: design_pattern
  asks:
    - Which approach should our recommendation engine take?
    - How do we suggest products or articles that each person is likely to want?
    - Introduce personalised recommendations to the home feed
    - Should related items come from collaborative filtering, content similarity or a bought service?
    - Everyone sees the same bestsellers on the home page and hardly anyone clicks. How do we tailor it?
    - Staff pick the 'you may also like' items themselves and can't keep up with the catalogue. What could do it for them?
    - We have years of purchases and ratings and want a 'people also bought' row. How should we produce it?
    - New items never get suggested because nobody has clicked them yet, and new users get nothing. What approach would help?
    - Readers leave after one article because 'read next' just shows the newest posts. How do we choose better ones?
  criteria:
    Relevance: How well do its suggestions match each user's interests?
    Cold start: How well does it cope with new users and new items?
    Effort: How little data science and infrastructure does it need?
    Control: How easily can we explain and steer what it shows?
  options:
    - name: Collaborative filtering
      aliases: [matrix factorisation, matrix factorization, ALS, item-to-item filtering]
      what: Items are suggested from the behaviour of users with similar histories.
      fits: There are plenty of interactions with a fairly stable catalogue.
      misfits: Data is sparse, or new items must be recommended before anybody has used them.
      can: [personalisation, unexpected discoveries]
    - name: Content-based filtering (embedding similarity)
      aliases: [Content-based similarity, content-based filtering, embedding similarity, more like this]
      what: Items are suggested because their text or attributes resemble those that the user liked.
      fits: Items are well described and often new, while behavioural data is thin.
      misfits: Users want variety, or descriptions say little about appeal.
      can: [new items, explainable results]
    - name: Popularity and curated rules
      aliases: [rule-based recommendations, bestsellers, editorial picks]
      what: Lists come from trends, categories and choices made by editors.
      fits: The catalogue is small, or a baseline is needed quickly.
      misfits: Tastes vary widely and most of the catalogue would never be shown.
      can: [no training, editorial control, anonymous visitors]
    - name: Hybrid recommender (two-tower retrieval and ranking)
      aliases: [Hybrid retrieval and ranking models, hybrid recommender, two-tower model, learning to rank]
      what: One stage gathers candidates, and a learned model ranks them using behaviour, content and context.
      fits: Recommendations drive revenue at scale and a specialist team owns them.
      misfits: There is too little traffic or staff for feature pipelines and continual experiments.
      can: [personalisation, new items, session context]
    - name: Hosted recommender (Recombee, Algolia Recommend)
      aliases: [Recombee, Algolia Recommend, Dynamic Yield]
      what: A vendor trains on the catalogue and events sent to it and returns suggestions through an API.
      fits: The team wants personalisation soon without machine learning staff.
      misfits: Behavioural data may not be shared, or the ranking must be the team's own.
      hosting: managed
      licence: proprietary
      can: [personalisation, business rules, managed training]
    - name: Amazon Personalize
      what: An AWS service that trains and hosts recommenders from interaction data.
      fits: The team is on AWS and has interaction history but few specialists.
      misfits: Traffic is too low for its running cost, or the models must be inspected.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [personalisation, live events, managed training]
  must_haves:
    - says:
        - It must work with no interaction history
        - New items must be recommended from the first day
        - We cannot wait for clicks and purchases to build up before recommending
        - We are launching with no ratings or usage data
      cues: [cold start, cold-start, history, new items, no ratings, usage data, launching]
      fails: [Collaborative filtering]
      depends: [Hybrid recommender (two-tower retrieval and ranking), 'Hosted recommender (Recombee, Algolia Recommend)', Amazon Personalize]
    - says:
        - Suggestions must be personalised for each user
        - Results must reflect individual taste
        - We cannot show everybody the same list
        - The feed has to reflect each shopper's own tastes
      cues: [personalised, personalized, individual, each user, same list, tastes]
      fails: [Popularity and curated rules]
    - says:
        - We must not track or profile users
        - It must work without collecting behavioural data
        - Our privacy policy forbids storing what people view or buy
        - Visitors are anonymous and have given no consent to behavioural analysis
      cues: [track, profil, behavioural data, behavioral data, consent, privacy, anonymous]
      fails: [Collaborative filtering, Hybrid recommender (two-tower retrieval and ranking), Amazon Personalize]
      depends: [Content-based filtering (embedding similarity), 'Hosted recommender (Recombee, Algolia Recommend)']
    - says:
        - We must be able to explain why an item was suggested
        - The ranking must be transparent
        - We may not rank items by a model that nobody can interpret
        - Each suggestion shows the reason for which it appears
      cues: [explain, transparent, black box, interpret, reason]
      depends: [Collaborative filtering, Hybrid recommender (two-tower retrieval and ranking), 'Hosted recommender (Recombee, Algolia Recommend)', Amazon Personalize]
    - says:
        - It must work without item descriptions or tags
        - We cannot rely on catalogue metadata, which is missing or wrong
        - Items have nothing but an identifier
      cues: [metadata, descriptions, tags, attributes]
      fails: [Content-based filtering (embedding similarity)]
    - says:
        - It must work without our training and operating models
        - We have no machine learning engineers
        - Nobody here can maintain feature pipelines or retraining jobs
      cues: [machine learning engineers, data scientists, ML team, retraining, feature pipelines]
      fails: [Hybrid recommender (two-tower retrieval and ranking)]
      depends: [Collaborative filtering, Content-based filtering (embedding similarity)]

- topic: OCR and document extraction
  type: technology_selection
  asks:
    - Which OCR or document extraction technology should we use?
    - Staff retype details from scanned invoices and forms, so how do we read them automatically?
    - Choose a parser for text, tables and fields in uploaded PDFs
    - How do we turn photographs and scans of paperwork into structured data?
    - People upload crooked phone photos of receipts and someone keys in the totals. How can we automate that?
    - Our regexes over pdftotext output break whenever a supplier changes its layout. What would be sturdier?
    - Tesseract garbles handwriting and faxed pages. What would read them better?
    - We have years of scanned contracts that are just images, so nobody can search or copy them. How do we get the text out?
    - Tables and two-column pages come out of our PDFs as jumbled lines. What should parse them?
  criteria:
    Accuracy: How correctly does it read our documents, including poor scans?
    Structure: How well does it recover tables, fields and reading order?
    Cost: How affordable is it at our number of pages?
    Data control: How well does it keep documents where they are allowed to be?
  options:
    - name: Tesseract
      aliases: [Tesseract OCR, OCRmyPDF]
      what: An established OCR engine that reads printed text on ordinary processors.
      fits: Clean printed scans must become searchable cheaply and locally.
      misfits: Pages hold handwriting, complex tables or skewed photographs.
      hosting: self-hosted
      licence: open-source
      can: [offline use, many languages, word positions]
    - name: Multimodal language model
      aliases: [vision LLM, vision-language model, VLM, LLM extraction]
      what: A model reads page images and returns the requested fields in a given schema.
      fits: Layouts vary widely and fields need interpretation.
      misfits: Invented values are intolerable, or every value needs a position and confidence score.
      hosting: either
      can: [varied layouts, handwriting, structured output]
    - name: Open document models (Docling, PaddleOCR)
      aliases: [Docling, PaddleOCR, docTR, EasyOCR]
      what: Downloadable neural models recognise text, layout and tables on the team's own machines.
      fits: Complex documents must be converted without leaving the organisation.
      misfits: Nobody can host and tune models, or ready invoice fields are expected.
      hosting: self-hosted
      licence: open-source
      can: [offline use, tables, reading order]
    - name: Amazon Textract
      aliases: [Textract]
      what: An AWS service that extracts text, forms and tables with confidence scores.
      fits: The team is on AWS and processes forms, receipts or identity documents.
      misfits: Documents use languages that it lacks, or charges by page are too high.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [tables, form fields, handwriting, confidence scores]
    - name: Azure AI Document Intelligence
      aliases: [Azure Document Intelligence, Form Recognizer]
      what: An Azure service with ready and trainable models for layout and business documents.
      fits: The team is on Azure and needs invoice fields or custom forms in many languages.
      misfits: Only plain text is needed, or charges by page are too high.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [tables, form fields, handwriting, custom models]
    - name: Google Document AI
      aliases: [Google Cloud Document AI, Google Cloud Vision]
      what: Google Cloud processors for OCR, forms and trainable extraction.
      fits: The team is on Google Cloud and reads many languages or handwriting.
      misfits: Documents must stay on the premises, or charges by page are too high.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [tables, form fields, handwriting, many languages]
    - name: PDF text extraction without OCR
      aliases: [pdfplumber, PyMuPDF, Apache Tika, PDFBox, pdftotext]
      what: A library reads the text already embedded in digitally produced files.
      fits: Documents are generated by software and follow known layouts.
      misfits: Pages are scans or photographs with no text layer.
      can: [exact text, fast runs, offline use]
    - name: Document processing suite (ABBYY, Rossum)
      aliases: [ABBYY, Rossum, Nanonets, intelligent document processing]
      what: A commercial product that classifies documents, extracts fields and queues doubtful ones for staff.
      fits: An operations team needs a complete workflow with human checking.
      misfits: Developers need only an extraction step and cannot justify the contract.
      hosting: either
      licence: proprietary
      can: [review screens, form fields, classification]
  must_haves:
    - says:
        - It must read scans and photographs
        - Many documents are images with no text layer
        - We cannot count on files having selectable text
        - Most documents arrive as faxes or phone pictures of paper
      cues: [scan, photo, images, text layer, fax, paper, selectable]
      fails: [PDF text extraction without OCR]
    - says:
        - It must read handwriting
        - Forms are filled in with a pen
        - We cannot skip forms that were filled in by hand
        - Doctors' notes and delivery slips are written in ink
      cues: [handwrit, hand-writ, cursive, with a pen, by hand, in ink]
      fails: [Tesseract, PDF text extraction without OCR]
      depends: ['Open document models (Docling, PaddleOCR)']
    - says:
        - Documents must never leave our network
        - Pages may not be sent to a third party
        - Legal has refused to let contracts be uploaded to an outside service
        - Identity papers are processed only on our own servers
      cues: [leave, third party, third-party, air-gap, offline, uploaded, own servers, on-prem]
      fails: [Amazon Textract, Google Document AI]
      depends: [Multimodal language model, Azure AI Document Intelligence, 'Document processing suite (ABBYY, Rossum)']
    - says:
        - Tables must be extracted with their rows and columns
        - We need the line items of each invoice
        - We cannot use output that flattens a statement into running text
        - Every invoice line is needed with its quantity and price cells
      cues: [table, line items, rows, cells, columns, invoice line]
      fails: [Tesseract]
      depends: [PDF text extraction without OCR]
    - says:
        - Each value must come with a confidence score and position
        - We need bounding boxes for checking
        - We may not accept a field without knowing how certain the reading is
        - Reviewers have to see each value highlighted where it stands on the page
      cues: [confidence, bounding box, coordinates, highlight, how certain]
      depends: [Multimodal language model, PDF text extraction without OCR]
    - says:
        - Extraction must not use a generative model
        - We cannot risk hallucinated amounts that are not on the page
        - Compliance has refused LLMs for reading documents
      cues: [generative, hallucinat, invent, refused LLM]
      fails: [Multimodal language model]
      depends: ['Open document models (Docling, PaddleOCR)']
    - says:
        - Invoice and receipt fields must be recognised out of the box
        - We cannot write parsing rules or train a model for each supplier's layout
        - Totals, dates and supplier names have to come back as named fields
      cues: [out of the box, parsing rules, named fields, templates, prebuilt]
      fails: [Tesseract, PDF text extraction without OCR]
      depends: ['Open document models (Docling, PaddleOCR)']
    - says:
        - It must read Chinese, Japanese or Arabic script
        - We cannot be limited to Western European languages
        - Many documents are in non-Latin alphabets
      cues: [Chinese, Japanese, Arabic, Cyrillic, non-Latin, Western European]
      fails: [Amazon Textract]
      depends: [Tesseract, 'Document processing suite (ABBYY, Rossum)']
    - says:
        - It must not need a deep learning runtime on our servers
        - We cannot ship PyTorch and large model weights in our images
        - Extraction has to fit in a small function with little memory
      cues: [deep learning runtime, PyTorch, model weights, little memory]
      fails: ['Open document models (Docling, PaddleOCR)']
      depends: [Multimodal language model]
