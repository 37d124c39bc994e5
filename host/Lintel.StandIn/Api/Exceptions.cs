#nullable disable
namespace Autodesk.Revit.Exceptions;

public class ApplicationException : Exception
{
    internal ApplicationException(string message) : base(message) { }
}

public class ArgumentException : ApplicationException
{
    internal ArgumentException(string message, string paramName) : base(message) => ParamName = paramName;

    public string ParamName { get; }
}

public class ArgumentNullException : ArgumentException
{
    internal ArgumentNullException(string message, string paramName) : base($"{message} Parameter name: {paramName}", paramName) { }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    internal ArgumentOutOfRangeException(string message, string paramName) : base(message, paramName) { }
}

public class ArgumentsInconsistentException : ArgumentException
{
    internal ArgumentsInconsistentException(string message, string paramName) : base(message, paramName) { }
}

public class InvalidOperationException : ApplicationException
{
    internal InvalidOperationException(string message) : base(message) { }
}

public class InvalidObjectException : InvalidOperationException
{
    internal InvalidObjectException(string message) : base(message) { }
}

public class ModificationForbiddenException : InvalidOperationException
{
    internal ModificationForbiddenException(string message) : base(message) { }
}

public class ModificationOutsideTransactionException : InvalidOperationException
{
    internal ModificationOutsideTransactionException(string message) : base(message) { }
}

// The stand-in never throws these two, but code written for Revit must catch them.

public class RegenerationFailedException : InvalidOperationException
{
    internal RegenerationFailedException(string message) : base(message) { }
}

public class OperationCanceledException : ApplicationException
{
    internal OperationCanceledException(string message) : base(message) { }
}
