namespace Lintel.Host.Rpc;

/// <summary>The error codes of docs/protocol.md. A released code never changes its meaning.</summary>
internal static class Codes
{
    public const string InvalidJson = "invalid-json";
    public const string InvalidRequest = "invalid-request";
    public const string UnknownMethod = "unknown-method";
    public const string InvalidParams = "invalid-params";
    public const string TooLarge = "too-large";
    public const string Busy = "busy";
    public const string Cancelled = "cancelled";
    public const string Timeout = "timeout";
    public const string KeyReused = "key-reused";
    public const string Unauthorized = "unauthorized";
    public const string NotAllowed = "not-allowed";
    public const string NoDocument = "no-document";
    public const string WrongDocument = "wrong-document";
    public const string ReadOnly = "read-only";
    public const string FamilyDocument = "family-document";
    public const string OwnedByOther = "owned-by-other";
    public const string UnknownTool = "unknown-tool";
    public const string InvalidTool = "invalid-tool";
    public const string NameTaken = "name-taken";
    public const string WrongEffect = "wrong-effect";
    public const string NeedsRevit = "needs-revit";
    public const string CompileError = "compile-error";
    public const string CompilerUnavailable = "compiler-unavailable";
    public const string UnknownArgument = "unknown-argument";
    public const string MissingArgument = "missing-argument";
    public const string InvalidArgument = "invalid-argument";
    public const string UnknownName = "unknown-name";
    public const string AmbiguousName = "ambiguous-name";
    public const string UnknownElement = "unknown-element";
    public const string UnknownResult = "unknown-result";
    public const string UnknownTicket = "unknown-ticket";
    public const string UnknownBuild = "unknown-build";
    public const string Refused = "refused";
    public const string ScriptFailed = "script-failed";
    public const string RevitFailure = "revit-failure";
    public const string Stale = "stale";
    public const string Mismatch = "mismatch";
    public const string InvalidPath = "invalid-path";
    public const string FileError = "file-error";
    public const string InvalidRibbon = "invalid-ribbon";
    public const string RibbonFull = "ribbon-full";
    public const string UnknownPin = "unknown-pin";
    public const string InvalidBuilding = "invalid-building";
    public const string Blocked = "blocked";
    public const string InvalidSkill = "invalid-skill";
    public const string PolicyRefused = "policy-refused";
    public const string PolicyUnreadable = "policy-unreadable";
    public const string NotConfirmed = "not-confirmed";
    public const string LlmNotSetUp = "llm-not-set-up";
    public const string LlmUnreachable = "llm-unreachable";
    public const string Internal = "internal";

    /// <summary>JSON-RPC's own number for the code.</summary>
    public static int NumberOf(string code) => code switch
    {
        InvalidJson => -32700,
        InvalidRequest => -32600,
        UnknownMethod => -32601,
        InvalidParams => -32602,
        Internal => -32603,
        _ => -32000,
    };
}
