# Serves the engine as a Battlesnake, on port 8000 or on PORT.
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /snakepit ./cmd/snakepit

FROM scratch
COPY --from=build /snakepit /snakepit
USER 65534
ENV PORT=8000
EXPOSE 8000
ENTRYPOINT ["/snakepit", "battle", "serve"]
