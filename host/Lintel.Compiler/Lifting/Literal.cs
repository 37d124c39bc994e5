namespace Lintel.Compiler.Lifting;

/// <summary>A script's shape, and the values in it that could be parameters, as web/src/bridge/guard.ts describes them.</summary>
internal sealed record Literals(string Shape, Literal[] Found);

/// <param name="Kind">One of <see cref="Kinds"/>.</param>
/// <param name="Value">In the wire's units.</param>
/// <param name="Edits">What puts a parameter in its place.</param>
internal sealed record Literal(string Kind, object Value, Edit[] Edits)
{
    /// <summary>Which token of the shape it is, and so the same in every script of that shape.</summary>
    public int At { get; init; }

    /// <summary>What the script calls it.</summary>
    public string? Hint { get; init; }

    /// <summary>Nothing in its use says that a user would change it.</summary>
    public bool IsPlain { get; init; }

    /// <summary>The family that a type is sought in.</summary>
    public string? Family { get; init; }

    /// <summary>What puts text in the place of a level or a type, should the model have no one of that name.</summary>
    public Edit[]? AsText { get; init; }
}

/// <param name="Start">In the author's script, in UTF-16 units.</param>
/// <param name="Text">Code, in which <see cref="Name"/> stands for the parameter. It holds nothing of the script's own text.</param>
internal sealed record Edit(int Start, int End, string Text)
{
    public const string Name = "§";
}

internal static class Kinds
{
    public const string Level = "level";
    public const string Type = "type";
    public const string Category = "category";
    public const string Length = "length";
    public const string Angle = "angle";
    public const string Count = "count";
    public const string Text = "text";

    /// <summary>Any other figure. No type of parameter holds one, so it is bound as text.</summary>
    public const string Number = "number";

    public static string LocalOf(string kind) => kind switch
    {
        Level => "Level",
        Type => "ElementType",
        Category => "BuiltInCategory",
        Length or Angle => "double",
        Count => "int",
        _ => "string",
    };
}
