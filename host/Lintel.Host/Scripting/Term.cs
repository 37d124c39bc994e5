namespace Lintel.Scripting;

/// <summary>The value of a formula in steps.yaml. Its kind was checked when the folder was compiled.</summary>
public sealed class Term
{
    private readonly object? held;

    internal Term(object? value, string? parameter = null) => (held, Parameter) = (value, parameter);

    public bool IsTrue => As<bool>();

    /// <summary>The parameter whose argument it is, untouched.</summary>
    internal string? Parameter { get; }

    internal bool IsGiven => held is not null;

    /// <summary>One of the types in Sequences/Values.cs, text, a yes or no, a list of terms, or what only a tool can read.</summary>
    internal object Value => held ?? throw new ToolException($"It needs {Parameter}, which was left out.", "Give it.");

    internal static Term Of(object? value) => value as Term ?? new(value);

    internal T As<T>() => Value is T value ? value : throw new ArgumentException("A formula has a value of the wrong kind.");
}
