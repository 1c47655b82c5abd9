services:
  mirosociety:
    build: .
    init: true
    restart: unless-stopped
    # For this machine alone. To serve other people, drop "127.0.0.1:" and PUBLIC_MODE together.
    ports:
      - "127.0.0.1:7860:7860"
    environment:
      PUBLIC_MODE: "off"
      # Whatever .env says for running outside Docker.
      DATABASE_DIR: /data/runs
      GRADIO_SERVER_NAME: 0.0.0.0
      GRADIO_SERVER_PORT: "7860"
    env_file:
      - path: .env
        required: false
    # So that LLM_BASE_URL=http://host.docker.internal:11434/v1 reaches Ollama on this machine.
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - data:/data

volumes:
  data:
