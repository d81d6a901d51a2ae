CREATE TABLE "Desk" (
    "id" INTEGER NOT NULL,
    "name" TEXT NOT NULL DEFAULT 'My desk',
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "currency" TEXT NOT NULL DEFAULT 'USD',
    "baseRate" DOUBLE PRECISION NOT NULL DEFAULT 0.05,
    "synthetic" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 0,
    "accessVersion" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Desk_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Strategy" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "ownerId" TEXT,
    "currency" TEXT NOT NULL,
    "breakEven" DOUBLE PRECISION NOT NULL DEFAULT 0.5,
    "scratchBand" BIGINT NOT NULL DEFAULT 0,
    "worstDay" BIGINT,
    "status" TEXT NOT NULL DEFAULT 'active',
    "version" INTEGER NOT NULL,

    CONSTRAINT "Strategy_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SettingChange" (
    "id" SERIAL NOT NULL,
    "strategyId" INTEGER,
    "setting" TEXT NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT,
    "at" BIGINT NOT NULL,

    CONSTRAINT "SettingChange_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Change" (
    "id" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT,
    "at" BIGINT NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Entry" (
    "id" INTEGER NOT NULL,
    "tradeId" INTEGER NOT NULL,
    "changeId" INTEGER NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "closedAt" BIGINT NOT NULL,
    "openedAt" BIGINT,
    "pnl" BIGINT,
    "outcome" TEXT,
    "fees" BIGINT,
    "symbol" TEXT,
    "side" TEXT,
    "positionId" TEXT,
    "externalId" TEXT,
    "note" TEXT,
    "assumedOffset" INTEGER,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Reversal" (
    "entryId" INTEGER NOT NULL,
    "tradeId" INTEGER NOT NULL,
    "changeId" INTEGER NOT NULL,
    "replacementId" INTEGER,

    CONSTRAINT "Reversal_pkey" PRIMARY KEY ("entryId")
);

CREATE TABLE "Tally" (
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "trades" INTEGER NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "scratches" INTEGER NOT NULL,
    "priced" INTEGER NOT NULL,
    "pricedWins" INTEGER NOT NULL,
    "pricedLosses" INTEGER NOT NULL,
    "netPnl" TEXT NOT NULL,
    "grossWin" TEXT NOT NULL,
    "grossLoss" TEXT NOT NULL,
    "lastClosedAt" BIGINT NOT NULL,
    "history" TEXT NOT NULL,
    "earlier" TEXT NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("strategyId","stage")
);

CREATE TABLE "DayTally" (
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "trades" INTEGER NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "scratches" INTEGER NOT NULL,
    "priced" INTEGER NOT NULL,
    "pricedWins" INTEGER NOT NULL,
    "pricedLosses" INTEGER NOT NULL,
    "netPnl" TEXT NOT NULL,
    "grossWin" TEXT NOT NULL,
    "grossLoss" TEXT NOT NULL,
    "marks" TEXT NOT NULL,

    CONSTRAINT "DayTally_pkey" PRIMARY KEY ("strategyId","stage","day")
);

CREATE TABLE "Effect" (
    "changeId" INTEGER NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "stage" TEXT NOT NULL,
    "trades" INTEGER NOT NULL,
    "lossesTurned" INTEGER NOT NULL,
    "reversedId" INTEGER,
    "addedId" INTEGER,
    "breakEven" DOUBLE PRECISION NOT NULL,
    "winsBefore" INTEGER NOT NULL,
    "lossesBefore" INTEGER NOT NULL,
    "winsAfter" INTEGER NOT NULL,
    "lossesAfter" INTEGER NOT NULL,

    CONSTRAINT "Effect_pkey" PRIMARY KEY ("changeId","strategyId","stage")
);

CREATE TABLE "Decision" (
    "id" SERIAL NOT NULL,
    "strategyId" INTEGER NOT NULL,
    "from" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "figures" TEXT NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Review" (
    "id" SERIAL NOT NULL,
    "title" TEXT NOT NULL,
    "note" TEXT,
    "authorId" TEXT,
    "author" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "lastChangeId" INTEGER NOT NULL,
    "lastEntryId" INTEGER NOT NULL,
    "lastDecisionId" INTEGER NOT NULL,
    "until" BIGINT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "figures" TEXT NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PriceSeries" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "column" TEXT NOT NULL,
    "days" INTEGER NOT NULL,
    "missing" INTEGER NOT NULL,
    "firstDay" INTEGER NOT NULL,
    "lastDay" INTEGER NOT NULL,
    "prices" TEXT NOT NULL,
    "isBenchmark" BOOLEAN NOT NULL DEFAULT false,
    "ownerId" TEXT,
    "savedAt" BIGINT NOT NULL,

    CONSTRAINT "PriceSeries_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Import" (
    "id" INTEGER NOT NULL,
    "fileName" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "firstEntryId" INTEGER NOT NULL,
    "lastEntryId" INTEGER NOT NULL,
    "added" INTEGER NOT NULL,
    "corrected" INTEGER NOT NULL,
    "duplicates" INTEGER NOT NULL,
    "skipped" INTEGER NOT NULL,
    "records" TEXT NOT NULL,
    "undoId" INTEGER,
    "undoKept" INTEGER,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SavedMapping" (
    "signature" TEXT NOT NULL,
    "answers" TEXT NOT NULL,

    CONSTRAINT "SavedMapping_pkey" PRIMARY KEY ("signature")
);

CREATE TABLE "Receipt" (
    "authorId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("authorId","key")
);

CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PasswordLink" (
    "hash" TEXT NOT NULL,
    "userId" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordLink_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "SignInAttempts" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInAttempts_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "SessionSecret" (
    "id" INTEGER NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "SessionSecret_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL,
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Strategy_nameKey_key" ON "Strategy"("nameKey");

CREATE INDEX "Strategy_version_idx" ON "Strategy"("version");

CREATE INDEX "SettingChange_strategyId_idx" ON "SettingChange"("strategyId");

CREATE INDEX "Entry_strategyId_stage_closedAt_tradeId_idx" ON "Entry"("strategyId", "stage", "closedAt", "tradeId");

CREATE INDEX "Entry_strategyId_stage_positionId_idx" ON "Entry"("strategyId", "stage", "positionId") WHERE ("positionId" IS NOT NULL);

CREATE INDEX "Entry_strategyId_stage_externalId_idx" ON "Entry"("strategyId", "stage", "externalId") WHERE ("externalId" IS NOT NULL);

CREATE INDEX "Reversal_tradeId_idx" ON "Reversal"("tradeId");

CREATE INDEX "Reversal_changeId_idx" ON "Reversal"("changeId");

CREATE UNIQUE INDEX "PriceSeries_nameKey_key" ON "PriceSeries"("nameKey");

CREATE UNIQUE INDEX "Import_undoId_key" ON "Import"("undoId");

CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

CREATE INDEX "Session_userId_idx" ON "Session"("userId");

CREATE INDEX "Account_userId_idx" ON "Account"("userId");

ALTER TABLE "Strategy" ADD CONSTRAINT "Strategy_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "SettingChange" ADD CONSTRAINT "SettingChange_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Entry" ADD CONSTRAINT "Entry_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Entry" ADD CONSTRAINT "Entry_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Reversal" ADD CONSTRAINT "Reversal_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Reversal" ADD CONSTRAINT "Reversal_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Tally" ADD CONSTRAINT "Tally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "DayTally" ADD CONSTRAINT "DayTally_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Effect" ADD CONSTRAINT "Effect_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Effect" ADD CONSTRAINT "Effect_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Decision" ADD CONSTRAINT "Decision_strategyId_fkey" FOREIGN KEY ("strategyId") REFERENCES "Strategy"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Import" ADD CONSTRAINT "Import_id_fkey" FOREIGN KEY ("id") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Import" ADD CONSTRAINT "Import_undoId_fkey" FOREIGN KEY ("undoId") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "PasswordLink" ADD CONSTRAINT "PasswordLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

