ALTER TABLE "ApiToken" ADD COLUMN "writesTo" TEXT;

CREATE TABLE "Alert" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "event" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "strategyId" INTEGER,
    "text" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "acknowledgedBy" TEXT,
    "acknowledgedAt" BIGINT
);

CREATE UNIQUE INDEX "Alert_event_key" ON "Alert"("event");

CREATE TABLE "Watched" (
    "strategyId" INTEGER NOT NULL PRIMARY KEY,
    "state" TEXT NOT NULL
);

CREATE TABLE "Delivery" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "messageId" TEXT NOT NULL,
    "receiver" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "storedAt" BIGINT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT,
    "sentAt" BIGINT,
    "problem" TEXT
);

CREATE UNIQUE INDEX "Delivery_messageId_receiver_key" ON "Delivery"("messageId", "receiver");

CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

CREATE TABLE "EmailChoice" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "choice" TEXT NOT NULL
);
