ALTER TABLE "ApiToken" ADD COLUMN "writesTo" TEXT;

CREATE TABLE "Alert" (
    "id" SERIAL NOT NULL,
    "event" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "strategyId" INTEGER,
    "text" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "acknowledgedBy" TEXT,
    "acknowledgedAt" BIGINT,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Alert_event_key" ON "Alert"("event");

CREATE TABLE "Watched" (
    "strategyId" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Watched_pkey" PRIMARY KEY ("strategyId")
);

CREATE TABLE "Delivery" (
    "id" SERIAL NOT NULL,
    "messageId" TEXT NOT NULL,
    "receiver" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "storedAt" BIGINT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT,
    "sentAt" BIGINT,
    "problem" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Delivery_messageId_receiver_key" ON "Delivery"("messageId", "receiver");

CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

CREATE TABLE "EmailChoice" (
    "userId" TEXT NOT NULL,
    "choice" TEXT NOT NULL,

    CONSTRAINT "EmailChoice_pkey" PRIMARY KEY ("userId")
);
